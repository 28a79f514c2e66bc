import { describe, expect, test } from "vitest";
import { fortify, pass, place, win } from "../../rules/vogen/testing/street.ts";
import { DEADLINES, timedGame } from "../testing/clock.ts";
import { atWar, record } from "../testing/club.ts";
import { onTheClubsClock } from "./clocks.ts";

const inTurn = () => record({ options: { turnOrder: "fixed" } });
const turnOf = async (game) => (await game.now()).position.turn;
const dueOf = async (game) => (await game.now()).club.clocks.due.slice(11, 16);
const count = async (game, type) =>
  (await game.log()).flatMap(({ facts }) => facts).filter((fact) => fact.type === type).length;
const winners = async (game) =>
  (await game.log()).flatMap(({ action }) => (action.type === "report" ? [`${action.battle} ${action.winner}`] : []));

describe("a deadline", () => {
  test("is each turn's own, and moving on passes only that player", async () => {
    const game = await timedGame(inTurn(), {});
    await game.wait(1);
    await game.act("red", pass("red"));
    expect(await dueOf(game)).toBe("03:00");
    await game.wait(1.9);
    expect(await turnOf(game)).toEqual(["blue"]);
    await game.wait(0.1);
    expect([await turnOf(game), await dueOf(game), (await game.log()).at(-1).actor]).toEqual([
      ["green"],
      "05:00",
      { role: "clock" },
    ]);
  });

  test("that waits is reminded of once and called once, across a restart too", async () => {
    const game = await timedGame(inTurn(), { then: "wait", remindHours: 1 });
    await game.wait(3);
    await game.switchOff(0);
    await game.wait(1);
    expect([await count(game, "club/reminded"), await count(game, "club/overdue"), await turnOf(game)]).toEqual([
      1,
      1,
      ["red"],
    ]);
  });

  test("that passed while the club waited goes on waiting, and the next one moves on", async () => {
    const game = await timedGame(inTurn(), { then: "wait" });
    await game.wait(3);
    for (const turnHours of [2, 1]) await game.as("organiser", "PUT /deadlines", { ...DEADLINES, turnHours });
    await game.switchOff(1);
    await game.wait(3);
    expect(await turnOf(game)).toEqual(["red"]);
    await game.act("red", pass("red"));
    await game.wait(1);
    expect(await turnOf(game)).toEqual(["green"]);
  });

  test.each([
    ["is still to come", 1, []],
    ["is given more time", 3, ["POST /deadlines/extend"]],
  ])("that %s moves on once that is chosen", async (_, hours, routes) => {
    const game = await timedGame(inTurn(), { then: "wait" });
    await game.wait(hours);
    await game.as("organiser", "PUT /deadlines", DEADLINES);
    for (const route of routes) await game.as("organiser", route, { hours: 1 });
    expect(await turnOf(game)).toEqual(["red"]);
    await game.wait(1);
    expect(await turnOf(game)).toEqual(["blue"]);
  });

  test.each(["switchOff", "sleep"])("gives back the time that the server lost to a %s, once", async (stop) => {
    const game = await timedGame(inTurn(), {});
    await game.wait(1);
    await game[stop](10);
    await game.switchOff(0);
    expect([await dueOf(game), await turnOf(game)]).toEqual(["12:00", ["red"]]);
    await game.wait(1);
    expect(await turnOf(game)).toEqual(["blue"]);
  });

  test("stands still in a pause, even one that starts during it, and can be extended", async () => {
    const game = await timedGame(inTurn(), {});
    await game.as("organiser", "POST /deadlines/pause");
    await game.wait(3);
    await game.act("red", pass("red"));
    await game.wait(1);
    await game.as("organiser", "POST /deadlines/resume");
    expect(await dueOf(game)).toBe("06:00");
    await game.as("organiser", "POST /deadlines/extend", { hours: 3 });
    expect([await dueOf(game), (await game.as("red", "POST /deadlines/pause")).status]).toEqual(["09:00", 403]);
  });

  test("is paused in an imported game", async () => {
    const game = await timedGame(inTurn(), {});
    const exported = (await game.as("red", "GET /record")).body;
    await game.sleep(100);
    const copy = await game.create(exported);
    await copy.as("organiser", "POST /deadlines/resume");
    expect((await copy.now()).club.clocks.due).toBe("2027-01-05T06:00:00.000Z");
  });

  test("refuses a time zone or a policy that there is not", async () => {
    const game = await timedGame(inTurn(), {});
    const { deadlines } = (await game.now()).club;
    const refusal = async (change) =>
      (await game.as("organiser", "PUT /deadlines", { ...deadlines, ...change })).body.error.message;
    expect(await refusal({ timeZone: "Vogen/Palace" })).toBe("timeZone: a time zone is a name such as Europe/Madrid");
    expect(await refusal({ unplayed: "duel" })).toBe('unplayed: "duel" is not one of: defender, auto, forfeit');
  });
});

test.each([
  ["the same day", "2027-01-10T10:00:00.000Z", "21:00", "2027-01-10T20:00:00.000Z"],
  ["the next day", "2027-01-10T20:00:30.000Z", "21:00", "2027-01-11T20:00:00.000Z"],
  ["the day that summer time starts", "2027-03-27T22:00:00.000Z", "21:00", "2027-03-28T19:00:00.000Z"],
  ["the day that it ends", "2027-10-30T22:00:00.000Z", "21:00", "2027-10-31T20:00:00.000Z"],
  ["a time that the clocks skip", "2027-03-27T22:00:00.000Z", "02:30", "2027-03-28T01:30:00.000Z"],
])("a deadline falls at the club's own hour: %s", (_when, due, fallsAt, expected) => {
  expect(onTheClubsClock(due, { fallsAt, timeZone: "Europe/Madrid" })).toBe(expected);
});

test("a club's time zone may go by a short name", () => {
  const falls = onTheClubsClock("2027-01-10T10:00:00.000Z", { fallsAt: "21:00", timeZone: "PST" });
  expect(falls).toBe("2027-01-11T05:00:00.000Z");
});

describe("battles", () => {
  test("an unanswered result confirms itself, and an unanswered merge lapses", async () => {
    const game = await timedGame(atWar(), { then: "wait" });
    await game.act("red", { type: "merge", battle: "a", into: "gibbet-hill" });
    await game.wait(1);
    await game.act("red", win("a", "red"));
    await game.wait(1);
    const { position, club } = await game.now();
    expect([position.battles.map(({ winner }) => winner), club.proposals]).toEqual([["red", null], []]);
  });

  test.each([
    ["defender", ["a blue", "gibbet-hill red"]],
    ["forfeit", ["a red", "gibbet-hill red"]],
  ])("unplayed ones are settled by %s, and the round ends", async (unplayed, results) => {
    const game = await timedGame(atWar(), { unplayed });
    await game.act("red", { type: "lock-list", player: "red", battle: "a" });
    await game.wait(4);
    expect([await winners(game), (await game.now()).position.round]).toEqual([results, 2]);
  });

  test("a dispute holds the round until it is settled, and then it moves on", async () => {
    const game = await timedGame(atWar(), {});
    const { proposal } = (await game.act("red", win("a", "red"))).body;
    await game.as("blue", `POST /proposals/${proposal}/dispute`);
    await game.wait(5);
    expect(await winners(game)).toEqual(["gibbet-hill red"]);
    await game.as("organiser", `POST /proposals/${proposal}/confirm`);
    expect((await game.now()).position.round).toBe(2);
  });
});

describe("queued orders", () => {
  const queue = (game, who, ...orders) => game.as(who, "PUT /queue", { orders });

  test("the first that is still legal is played when the turn comes, across a restart, and the rest go", async () => {
    const game = await timedGame(inTurn());
    await queue(game, "blue", fortify("blue", "a"), place("blue", "gibbet-hill"), fortify("blue", "gibbet-hill"));
    await game.switchOff(1);
    await game.act("red", place("red", "a"));
    expect((await game.log()).at(-1)).toMatchObject({
      actor: { player: "blue" },
      action: place("blue", "gibbet-hill"),
    });
    expect((await game.as("blue", "GET /queue")).body.orders).toEqual([]);
  });

  test("are the player's alone", async () => {
    const game = await timedGame(inTurn());
    const before = await game.now();
    await queue(game, "blue", place("blue", "gibbet-hill"));
    expect([await game.now(), (await game.as("red", "GET /queue")).body.orders]).toEqual([before, []]);
    const tries = [
      await game.as("organiser", "GET /queue"),
      await queue(game, "red", place("blue", "a")),
      await queue(game, "red", { type: "end-round" }),
    ];
    expect(tries.map(({ brief }) => brief)).toEqual(["403 not-yours", "403 not-yours", "409 not-an-order"]);
  });
});

test("nobody waits for a player who is away, in that round only", async () => {
  const game = await timedGame(inTurn());
  expect((await game.as("red", "PUT /away/blue", { round: 1, away: true })).status).toBe(403);
  await game.as("blue", "PUT /away/blue", { round: 1, away: true });
  await game.act("red", pass("red"));
  expect(await turnOf(game)).toEqual(["green"]);
  for (const action of [pass("green"), { type: "end-round" }, pass("red")]) await game.act("organiser", action);
  expect(await turnOf(game)).toEqual(["blue"]);
});
