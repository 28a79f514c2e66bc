import { describe, expect, test, vi } from "vitest";
import { en } from "../messages/en/index.ts";
import { MESSAGES } from "../rules/testing/melee/index.ts";
import { openPost } from "./notices/testing/post.ts";
import { correctable } from "./testing/amending.ts";
import { timedGame } from "./testing/clock.ts";
import { newGame } from "./testing/club.ts";

// A campaign that no other code has heard of: its line in the registry, and its words.
vi.mock("../rules/campaigns.ts", async (shipped) => {
  const [registry, { melee }] = [await shipped(), await import("../rules/testing/melee/index.ts")];
  registry.CAMPAIGNS.set(melee.id, melee);
  return registry;
});
Object.assign(en, MESSAGES);

const PLAYERS = ["ann", "bea", "cy", "dan"];
const boast = (player, size) => ({ type: "boast", player, size });
const lock = (player) => ({ type: "lock-list", player, battle: "pit" });
const win = (winner) => ({ type: "report", battle: "pit", winner });
const record = (actions = []) => ({
  format: "warroom/1",
  rules: "melee",
  players: PLAYERS.map((id) => ({ id, faction: "lions" })),
  actions,
});
/** Version 4: ann and bea against cy against dan. */
const inThePit = () => record(PLAYERS.map((player, seat) => boast(player, seat)));
const proposals = async (game) => (await game.now()).club.proposals;
const ok = async (asking) => expect((await asking).brief).toBe("200");

describe("a result", () => {
  test.each(["cy", "dan"])("is confirmed by %s, as by anyone of another side, and never by an ally", async (who) => {
    const game = await newGame(inThePit());
    expect((await game.act("ann", win("ann"))).brief).toBe("202");
    expect(await proposals(game)).toMatchObject([{ awaits: "cy", opponents: ["cy", "dan"], allies: ["bea"] }]);
    for (const own of ["ann", "bea"]) expect((await game.as(own, "POST /proposals/5/confirm")).status).toBe(403);
    await ok(game.as(who, "POST /proposals/5/confirm"));
    expect((await game.now()).position.glory).toEqual({ ann: 1, bea: 1, cy: 0, dan: 0 });
    expect((await game.as("dan", "POST /proposals/5/confirm")).brief).toMatch(/proposal-closed/);
    const [{ battles }] = (await game.as("spectator", "GET /story")).body.rounds;
    expect(battles).toMatchObject([{ sides: PLAYERS, result: [{ code: "melee.won" }] }]);
  });

  test.each(["bea", "dan"])("may be disputed by %s, and is then the organiser's", async (who) => {
    const game = await newGame(inThePit());
    await game.act("ann", win("cy"));
    await ok(game.as(who, "POST /proposals/5/dispute", { reason: "We won" }));
    expect(await proposals(game)).toMatchObject([{ disputed: true, disputedBy: who }]);
    expect((await game.as("cy", "POST /proposals/5/confirm")).brief).toMatch(/disputed/);
  });
});

test("each phase gets its own deadline, and the clock takes the campaign to its end", async () => {
  const game = await timedGame(record(), { unplayed: "forfeit" });
  const now = async () => {
    const { position, club } = await game.now();
    return `${position.phase} until ${club.clocks.due.slice(11, 16)}`;
  };
  expect(await now()).toBe("boasts until 02:00");
  await game.wait(2);
  expect(await now()).toBe("brawl until 06:00");
  await game.act("cy", lock("cy"));
  await game.wait(4);
  expect(await now()).toBe("feast until 08:00");
  expect((await game.now()).position.battles[0]).toMatchObject({ winner: "cy", unplayed: { rule: "forfeit" } });

  const preview = async () => (await game.as("organiser", "POST /finish/preview", { unplayed: "defender" })).body;
  expect(await preview()).toMatchObject({ certain: true });
  await game.wait(2);
  expect(await preview()).toMatchObject({ certain: false });
  await ok(game.as("organiser", "POST /finish", { unplayed: "defender" }));
  expect((await game.now()).position).toMatchObject({ phase: "over", winners: ["cy", "dan"] });
});

test("notices name every side, ask the opponents to confirm, and tell an ally", async () => {
  const post = await openPost(record());
  await post.add("bea");
  await post.add("dan", "email");
  const told = async () => [await post.lines(), await post.lines(post.mail)];
  await post.play(...inThePit().actions);
  const call = (points) => [
    `You fight at the Pit, ann and bea against cy against dan: bring ${points} points.`,
    "Your move: Lock an army list for the Pit",
  ];
  expect(await told()).toEqual([call("500"), call("1,000")]);
  await post.game.act("ann", win("ann"));
  expect(await told()).toEqual([
    ["Dispute this if it is wrong. Your ally ann says: The side of ann wins."],
    ["Confirm this, or dispute it. ann says: The side of ann wins."],
  ]);
  await post.play(win("ann"), { type: "end-round" });
  expect((await told())[0]).toEqual(
    expect.arrayContaining(["Round 1 is over.", expect.stringMatching(/bea.*Glory 1/)]),
  );
});

test("a date is agreed by another side, and all four hear when it is off", async () => {
  const { game } = await openPost(inThePit());
  const date = { match: "pit", at: "2027-03-05T19:00:00Z" };
  await ok(game.as("ann", "POST /dates/propose", date));
  expect((await game.as("bea", "POST /dates/agree", date)).brief).toMatch(/date-known/);
  await ok(game.as("dan", "POST /dates/agree", date));
  await ok(game.act("organiser", win("cy")));
  expect((await game.now()).club.cancelled).toMatchObject([{ players: PLAYERS, why: "settled" }]);
  const copy = (await game.as("spectator", "GET /record")).body;
  expect((await (await newGame(copy)).now()).club.cancelled).toHaveLength(1);
});

test("a club night gives the battle a table only when all four come", async () => {
  const game = await newGame(inThePit());
  const plan = async (coming) =>
    (await game.as("organiser", "PUT /tonight", { coming, tables: 2 })).body.club.tonight.games;
  expect(await plan(PLAYERS.slice(1))).toEqual([]);
  expect(await plan(PLAYERS)).toEqual([{ match: "pit", sitting: 1, table: 1, terrain: null }]);
});

test("army lists stay sealed until the last is locked", async () => {
  const game = await newGame(inThePit());
  await ok(game.as("cy", "POST /lists", { round: 1, match: "pit", player: "cy", text: "Lions - 900 pts" }));
  const seen = async () => (await game.as("ann", "GET /lists")).body.lists.map(({ state }) => state);
  for (const player of PLAYERS) {
    expect(await seen()).toEqual(["sealed"]);
    await ok(game.act(player, lock(player)));
  }
  expect(await seen()).toEqual(["open"]);
});

describe("an amendment", () => {
  test("keeps a result while its sides stand, and drops it when the same players change sides", async () => {
    const game = await correctable(inThePit());
    await game.play(win("ann"), { type: "hand-over", player: "ann", name: "Eve" });
    await game.amend(3, boast("cy", 3));
    expect((await game.now()).position.glory).toMatchObject({ ann: 1, bea: 1 });
    expect(JSON.stringify(await game.preview(4, boast("dan", 0)))).toContain("other-sides");
    await game.amend(4, boast("dan", 0));
    const { position, club } = await game.now();
    expect(position.battles).toMatchObject([{ lineUp: [["ann", "dan"], ["bea"], ["cy"]], decided: false }]);
    expect(club.handOvers).toMatchObject([{ name: "Eve", former: "ann" }]);
    await game.expectToReplay();
  });

  test("cancels a proposal whose sides it changes, which comes back as it was when that is undone", async () => {
    const game = await correctable(inThePit());
    await game.act("ann", win("cy"));
    await game.as("bea", "POST /proposals/5/dispute", { reason: "We won" });
    const before = await proposals(game);
    const amendment = await game.amend(4, boast("dan", 0));
    expect(await proposals(game)).toEqual([]);
    await game.amend(amendment);
    expect(await proposals(game)).toEqual(before);
    await game.expectToReplay();
  });
});

describe("a bot", () => {
  async function withBots(...seats) {
    const game = await timedGame(inThePit());
    for (const seat of seats) await ok(game.as("organiser", `PUT /bots/${seat}`, {}));
    return game;
  }
  const pit = async (game) => (await game.now()).position.battles[0];

  test("locks after every person, and leaves a result to an opponent who saw the game", async () => {
    const game = await withBots("cy");
    for (const player of ["ann", "bea", "dan"]) await game.act(player, lock(player));
    await expect.poll(async () => (await pit(game)).mission, { timeout: 20_000 }).toBe("rout");
    const locks = (await game.log()).filter(({ action }) => action.type === "lock-list");
    expect(locks.map(({ action }) => action.player)).toEqual(["ann", "bea", "dan", "cy"]);
    const { version } = (await game.act("ann", win("ann"))).body;
    await ok(game.as("dan", `POST /proposals/${version}/dispute`, {}));
  });

  test("takes the word of the only side that has people on it", async () => {
    const game = await withBots("cy", "dan");
    await game.act("ann", win("ann"));
    await expect.poll(async () => (await pit(game)).winner, { timeout: 20_000 }).toBe("ann");
  });
});
