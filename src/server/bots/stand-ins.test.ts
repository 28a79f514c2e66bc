import { describe, expect, test } from "vitest";
import { lock, merge, win } from "../../rules/vogen/testing/street.ts";
import { DEADLINES } from "../testing/clock.ts";
import { atWar, briefs } from "../testing/club.ts";
import { HOUR } from "../time.ts";
import { botClub, expectToReplay } from "./testing/bot-club.ts";

const DICE = { type: "roll-off", battle: "a" };

/** Blue has seated their own stand-in, and has two battles against red. */
async function withStandIn(terms, settings) {
  const club = await botClub(settings);
  const game = await club.create(atWar());
  expect((await game.as("blue", "PUT /bots/blue", { round: 1, ...terms })).brief).toBe("200");
  const decided = async () => (await game.now()).position.battles.filter((each) => each.decided).map(({ id }) => id);
  return { ...game, club, decided };
}

async function anHourLater(terms, deadlines, first = async () => {}) {
  let time = Date.parse("2027-01-01T00:00:00Z");
  const game = await withStandIn(terms, { clock: () => time });
  await game.as("organiser", "PUT /deadlines", { ...DEADLINES, ...deadlines });
  await first(game);
  for (const until = time + 1.1 * HOUR; time < until; await game.club.server.timekeeper.tick()) time += HOUR / 20;
  return game;
}

describe("dice need both sides, or the organiser", () => {
  test("a player's stand-in that wants dice waits for the opponent to ask", async () => {
    const game = await withStandIn({ battles: "rolled" });
    expect(await game.decided()).toEqual([]);
    await game.act("red", DICE);
    expect(await game.decided()).toEqual(["a"]);
  });

  test("so does one that comes from a stored log", async () => {
    const game = await withStandIn({ battles: "rolled" });
    const copy = await game.club.create((await game.as("spectator", "GET /record")).body);
    expect(await copy.byBots()).toEqual([]);
  });

  test("the organiser's stand-in rolls at once", async () => {
    const game = await withStandIn({});
    await game.as("organiser", "PUT /bots/blue", { round: 1, battles: "rolled" });
    expect(await game.decided()).toHaveLength(2);
  });

  test("a stand-in whose battles are to be played agrees to a merge, and leaves dice to its player", async () => {
    const game = await withStandIn({});
    await game.act("red", merge("gibbet-hill", "a"));
    const { proposal } = (await game.act("red", DICE)).body;
    expect(await game.decided()).toEqual([]);
    await game.as("blue", `POST /proposals/${proposal}/confirm`);
    expect(await game.decided()).toEqual(["a"]);
  });

  test.each([
    [{}, 2],
    [{ volunteer: "green" }, 0],
  ])("two stand-ins roll, unless one has a volunteer: %o", async (terms, rolled) => {
    const game = await withStandIn(terms);
    await game.as("red", "PUT /bots/red", { round: 1, battles: "rolled" });
    expect(await game.decided()).toHaveLength(rolled);
  });

  test("a player who has withdrawn seats no stand-in, and one that they left rolls nothing", async () => {
    const game = await withStandIn({ battles: "rolled" });
    await game.act("organiser", { type: "withdraw", player: "blue", land: "garrison" });
    expect((await game.as("blue", "PUT /bots/blue", { round: 1, battles: "rolled" })).brief).toBe("409 player-out");
    expect(await game.decided()).toEqual([]);
  });

  test("a deadline settles their battles by the club's own rule", async () => {
    const game = await anHourLater({ battles: "rolled" }, { battleHours: 1, unplayed: "defender" });
    const types = (await game.log()).map(({ action }) => action.type);
    expect(types.filter((type) => /roll-off|report/.test(type))).toEqual(["report", "report"]);
  });
});

describe("a stand-in confirms no result", () => {
  test.each([
    ["blue", "dispute", []],
    ["blue", "confirm", ["a"]],
    ["green", "dispute", []],
    ["green", "confirm", ["a"]],
    ["organiser", "confirm", ["a"]],
  ])("%s may %s it", async (who, word, decided) => {
    const game = await withStandIn({ volunteer: "green" });
    await game.act("red", lock("red", "a"));
    const { proposal } = (await game.act("red", win("a", "red"))).body;
    expect((await game.as(who, `POST /proposals/${proposal}/${word}`)).brief).toBe("200");
    expect(await game.decided()).toEqual(decided);
    await expectToReplay(game.club, game);
  });

  test("nor may a bystander, or an opponent who is the volunteer", async () => {
    const game = await withStandIn({ volunteer: "red" });
    const { proposal } = (await game.act("red", win("a", "red"))).body;
    const answers = ["red", "green"].map((who) => game.as(who, `POST /proposals/${proposal}/confirm`));
    expect(await briefs(answers)).toEqual(Array(2).fill("403 not-yours"));
  });

  test("the deadline does", async () => {
    const game = await anHourLater({}, { confirmHours: 1 }, ({ act }) => act("red", win("a", "red")));
    expect([await game.decided(), await game.byBots()]).toEqual([["a"], []]);
  });

  test("a bot with a seat of its own leaves the result to its volunteer too", async () => {
    const game = await (await botClub()).create(atWar());
    await game.as("organiser", "PUT /bots/blue", { volunteer: "green" });
    const { proposal } = (await game.act("red", win("a", "red"))).body;
    expect((await game.as("green", `POST /proposals/${proposal}/dispute`)).brief).toBe("200");
  });
});
