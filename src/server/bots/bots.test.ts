import { describe, expect, test } from "vitest";
import { MOST_UNWATCHED } from "../../club/bots-seated.ts";
import { done, move, recordOf, trooper } from "../../rules/iten/testing/skirmish.ts";
import { END, lock, merge, pass, place, streetRecord, win } from "../../rules/vogen/testing/street.ts";
import { DEADLINES } from "../testing/clock.ts";
import { atWar, briefs, newFolder, serve } from "../testing/club.ts";
import { HOUR } from "../time.ts";
import { botClub, expectToReplay } from "./testing/bot-club.ts";

const start = async (record) => (await botClub()).create(record);
const typesOf = (entries) => entries.map(({ action }) => action.type);
const withBots = (record, ...ids) => ({
  ...record,
  players: record.players.map((player) => (ids.includes(player.id) ? { ...player, bot: "good" } : player)),
});

const street = (options) =>
  streetRecord("a@red b c d e@blue f g h i@green j", { options: { turnOrder: "fixed", ...options } });
const duel = (more) => ({
  format: "warroom/1",
  ...recordOf({
    red: [trooper("r1", [5, 2]), trooper("r2", [8, 2])],
    blue: [trooper("b1", [5, 34]), trooper("b2", [8, 34])],
  }),
  ...more,
});
const RED_FIRST = [
  { type: "roll-initiative", dice: [6, 1] },
  { type: "choose-order", player: "red", first: true },
];
const island = () => ({
  format: "warroom/1",
  rules: "ghosts",
  map: {
    territories: [
      { id: "a", neighbours: ["b", "hive"] },
      { id: "b", neighbours: ["c"] },
      { id: "c", neighbours: ["d"] },
      { id: "d", neighbours: ["e"] },
      { id: "e", neighbours: ["hive"] },
      { id: "hive", neighbours: [], features: ["hive-city"] },
    ],
  },
  players: Object.entries({ red: "a", blue: "c", green: "e" }).map(([id, start]) => ({ id, start, faction: "orks" })),
});

describe("seating", () => {
  test("a record's bot takes its turn, and no other", async () => {
    const game = await start(withBots(street(), "red", "green"));
    expect((await game.now()).position.turn).toEqual(["blue"]);
    await game.act("blue", pass("blue"));
    expect((await game.byBots()).map(({ action }) => action.player)).toEqual(["red", "green"]);
    expect((await game.now()).position).toMatchObject({ round: 1, phase: "battles" });
  });

  test("a record that names no known kind of bot is refused, with the place", async () => {
    const record = street();
    record.players[1].bot = true;
    const { status, body } = await (await botClub()).ask("POST /api/games", "the-key-of-the-host", record);
    expect([status, body.error.message]).toEqual([400, expect.stringContaining("players[1].bot")]);
  });

  test("the organiser seats any bot, and a player only their own stand-in", async () => {
    const { as } = await start(street());
    const answers = [
      as("blue", "PUT /bots/blue", {}),
      as("blue", "PUT /bots/green", { round: 1 }),
      as("spectator", "PUT /bots/green", { round: 1 }),
      as("organiser", "PUT /bots/nobody", {}),
      as("organiser", "PUT /bots/blue", { volunteer: "blue" }),
      as("organiser", "PUT /bots/blue", { rounds: 1 }),
      as("organiser", "DELETE /bots/red"),
      as("blue", "PUT /bots/blue", { round: 99 }),
      as("blue", "PUT /bots/blue", { round: 2, volunteer: "red" }),
      as("organiser", "PUT /bots/green"),
    ];
    expect(await briefs(answers)).toEqual([
      ...Array(3).fill("403 not-yours"),
      ...[
        "409 no-such-player",
        "409 bad-volunteer",
        "400 malformed",
        "409 no-bot",
        "409 no-such-stand-in",
        "200",
        "200",
      ],
    ]);
    expect((await as("green", "DELETE /bots/green")).brief).toBe("403 not-yours");
    expect((await as("green", "PUT /bots/green", { round: 1 })).brief).toBe("409 bot-has-seat");
  });

  test("a stand-in plays one round in place of a pass, and then the game waits for its player again", async () => {
    const game = await start(street());
    await game.as("red", "PUT /bots/red", { round: 1 });
    expect(typesOf(await game.byBots())).toEqual([expect.not.stringMatching("pass")]);
    for (const action of [pass("blue"), pass("green"), END]) await game.act("organiser", action);
    expect((await game.now()).position).toMatchObject({ round: 2, turn: ["red"] });
  });

  test.each([
    ["says so", "PUT /away/blue", { round: 1, away: false }],
    ["sends the bot home", "DELETE /bots/blue?round=1", undefined],
  ])("a player who %s is back, and is waited for", async (_how, route, body) => {
    const game = await start(street());
    await game.as("blue", "PUT /bots/blue", { round: 1 });
    await game.as("blue", route, body);
    await game.act("red", pass("red"));
    expect(await game.now()).toMatchObject({ position: { turn: ["blue"] }, club: { bots: [], away: [] } });
  });

  test("a player's queued order comes before their stand-in's", async () => {
    const game = await start(street());
    await game.as("blue", "PUT /queue", { orders: [place("blue", "f")] });
    await game.as("blue", "PUT /bots/blue", { round: 1 });
    await game.act("red", pass("red"));
    expect((await game.log()).at(-1)).toMatchObject({ actor: { player: "blue" }, action: place("blue", "f") });
  });

  test("a next chapter's record seats bots too", async () => {
    const club = await botClub();
    const game = await club.create(street({ rounds: 1 }));
    for (const action of [{ type: "close-orders" }, END]) await game.act("organiser", action);
    const next = club.join((await game.as("organiser", "POST /next-chapter", withBots(street(), "red"))).body);
    expect((await next.now()).position.turn).toEqual(["blue"]);
    expect((await next.log())[1]).toMatchObject({ actor: { role: "organiser" }, facts: [{ type: "club/bot-seated" }] });
  });
});

describe("a bot's battles", () => {
  async function against(bot, settings) {
    const club = await botClub(settings);
    const game = await club.create(atWar());
    await game.as("organiser", "PUT /bots/blue", bot);
    return { ...game, club, battles: async () => (await game.now()).position.battles };
  }

  test("it locks its list after its opponent, and takes their word for the result", async () => {
    const game = await against({});
    expect(await game.byBots()).toEqual([]);
    await game.act("red", lock("red", "a"));
    expect((await game.battles()).map(({ id, mission }) => [id, mission !== null]).sort()).toEqual([
      ["a", true],
      ["gibbet-hill", false],
    ]);
    expect((await game.act("red", win("a", "red"))).status).toBe(202);
    expect((await game.battles()).find(({ id }) => id === "a").winner).toBe("red");
    expect((await game.now()).club.proposals).toEqual([]);
  });

  test("it agrees to a merge, and to dice, which the server rolls", async () => {
    const game = await against({});
    await game.act("red", merge("gibbet-hill", "a"));
    await game.act("red", { type: "roll-off", battle: "a" });
    expect(await game.battles()).toMatchObject([{ id: "a", decided: true }]);
    expect((await game.byBots()).at(-1).dice.map(({ source }) => source)).toEqual(["server", "server"]);
  });

  test("they are rolled at once if that is how it was seated", async () => {
    expect(typesOf(await (await against({ battles: "rolled" })).byBots())).toEqual(["roll-off", "roll-off"]);
  });

  test("those between two bots are rolled, whoever has volunteered", async () => {
    const game = await against({ volunteer: "green" });
    await game.as("organiser", "PUT /bots/red", {});
    expect(typesOf(await game.byBots())).toEqual(["roll-off", "roll-off"]);
  });

  test("its volunteer is the one who is given a table", async () => {
    const game = await against({ volunteer: "green" });
    const { body } = await game.as("organiser", "PUT /tonight", { coming: ["red", "green"], tables: 1 });
    expect(body.club.tonight.games).toHaveLength(2);
  });

  test("a disputed result stays the organiser's to settle", async () => {
    const game = await start(atWar());
    const { proposal } = (await game.act("red", win("a", "red"))).body;
    await game.as("blue", `POST /proposals/${proposal}/dispute`);
    await game.as("organiser", "PUT /bots/blue", { battles: "rolled" });
    expect((await game.byBots()).map(({ action }) => action.battle)).toEqual(["gibbet-hill"]);
  });

  test("a deadline rolls those that nobody has played, and forfeits none", async () => {
    let time = Date.parse("2027-01-01T00:00:00Z");
    const game = await against({ round: 1 }, { clock: () => time });
    await game.as("organiser", "PUT /deadlines", { ...DEADLINES, battleHours: 1, unplayed: "forfeit" });
    for (const until = time + 1.1 * HOUR; time < until; await game.club.server.timekeeper.tick()) time += HOUR / 20;
    expect(typesOf(await game.log()).filter((type) => /roll-off|report/.test(type))).toEqual(["roll-off", "roll-off"]);
  });
});

describe("sealed plans", () => {
  const plan = { type: "plan", player: "red", from: "a", steps: ["b"], reserve: 1 };

  test("a stand-in leaves its player's plan as it is", async () => {
    const game = await start(island());
    await game.act("red", plan);
    await game.as("red", "PUT /bots/red", { round: 1 });
    await game.act("organiser", { type: "close-orders" });
    expect((await game.log()).filter(({ action }) => action.type === "plan")).toMatchObject([{ action: plan }]);
  });

  test("a bot's plan is sealed from everyone else", async () => {
    const game = await start(withBots(island(), "blue"));
    for (const who of ["organiser", "red"]) {
      const { actions } = (await game.as(who, "GET /record")).body;
      expect(actions).toEqual([{ type: "plan", player: "blue", sealed: true }]);
    }
  });
});

describe("in a skirmish", () => {
  test("the person rolls for the initiative, and the bot answers each action with one of its own", async () => {
    const game = await start(withBots(duel(), "blue"));
    expect(await game.byBots()).toEqual([]);
    for (const action of [...RED_FIRST, move("r1", [5, 4])]) await game.act("organiser", action);
    expect(typesOf(await game.byBots())).toEqual(["move"]);
    expect((await game.now()).position.turn).toEqual(["red"]);
  });

  test("a move is taken back with the bot's reply, but not once the bot has rolled", async () => {
    const game = await start(withBots(duel({ actions: RED_FIRST }), "blue"));
    const before = (await game.now()).position;
    const { version } = (await game.act("red", move("r1", [5, 8]))).body;
    expect((await game.as("red", `POST /log/${version}/take-back`)).body.position).toEqual(before);
    for (const action of [move("r1", [5, 8]), move("r2", [8, 8]), done("red")]) await game.act("red", action);
    expect((await game.byBots()).flatMap(({ dice }) => dice)).not.toEqual([]);
    expect((await game.as("red", "GET /take-back")).body.last).toBeNull();
  });

  test("a bot whose move is dropped by an amendment moves again", async () => {
    const game = await start(withBots(duel({ actions: [...RED_FIRST, move("r1", [5, 4])] }), "blue"));
    const [{ seq }] = await game.byBots();
    await game.as("organiser", `POST /log/${seq}/amend`, { action: null, reason: "Try again" });
    expect(typesOf(await game.byBots())).toEqual(["move", "move"]);
  });
});

describe("bots alone", () => {
  test.each([
    ["Vogen", street({ rounds: 6 })],
    ["Ghosts", island()],
  ])("leave nothing in %s but the ends of phases, and the export replays", async (_name, record) => {
    const club = await botClub();
    const game = await club.create(withBots(record, "red", "blue"));
    await game.as("organiser", "PUT /bots/green", { kind: "random" });
    for (let now = await game.now(); now.position.round < 6 && now.position.phase !== "over"; now = await game.now()) {
      const closes = record.rules === "ghosts" && now.position.phase === "battles" ? { type: "close-battles" } : END;
      expect((await game.act("organiser", closes)).brief).toBe("200");
    }
    expect(typesOf(await game.byBots())).not.toContain("end-round");
    await expectToReplay(club, game);
  });

  test("finish a skirmish, each move once, though two servers share the database", async () => {
    const folder = newFolder();
    const [one, other] = [await botClub({ folder }), await botClub({ folder })];
    const game = await one.create(duel({ options: { turns: 3 } }));
    await game.hasty.as("organiser", "PUT /bots/red");
    await other.join(game).hasty.as("organiser", "PUT /bots/blue");
    while ((await game.now()).position.phase !== "over") await Promise.all([one.settled(), other.settled()]);
    await expectToReplay(one, game);
  });

  test("rest after a long time with no person, until they are seated again", { timeout: 120_000 }, async () => {
    const unarmed = (id, y) => [2, 4, 6, 8, 10].map((x) => trooper(id + x, [x, y], { gun: undefined, armour: 12 }));
    const record = {
      format: "warroom/1",
      ...recordOf({ red: unarmed("r", 2), blue: unarmed("b", 4), options: { turns: 100 } }),
    };
    const game = await start(withBots(record, "red", "blue"));
    expect(await game.byBots()).toHaveLength(MOST_UNWATCHED);
    await game.as("organiser", "PUT /bots/red");
    expect((await game.now()).position.phase).toBe("over");
  });
});

test("a bot takes up its game after a restart, and in an imported copy", async () => {
  const folder = newFolder();
  const first = await serve({ folder });
  const made = await first.create(withBots(street(), "red"));
  const exported = (await made.as("spectator", "GET /record")).body;
  await first.stop();
  expect(exported.actions).toEqual([]);

  const club = await botClub({ folder });
  await club.settled();
  for (const game of [club.join(made), await club.create(exported)]) expect(await game.byBots()).toHaveLength(1);
});
