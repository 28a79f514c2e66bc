import { expect, test, vi } from "vitest";
import { LIMITS } from "../engine/limits.ts";
import { seededRandom } from "../engine/random.ts";
import { RULE_SETS } from "../rules/registry.ts";
import { CLOSE, END, pass } from "../rules/vogen/testing/street.ts";
import { atWar, record, serve } from "./testing/club.ts";

vi.mock("../engine/limits.ts", async (original) => {
  const real = await original();
  return { ...real, LIMITS: { ...real.LIMITS, actions: 100, entries: 300, repeats: 3, spareBytes: 2000 } };
});

const ghosts = () => ({ ...RULE_SETS.get("ghosts").demo(seededRandom("room"), "en"), actions: [] });
const tomorrow = (turn) => new Date(Date.now() + 86_400_000 + turn * 60_000).toISOString();
const either = (turn, one, other) => (turn % 2 === 0 ? one : other);
const checkIn = (game, turn, who = "red") => game.as(who, `${either(turn, "POST", "DELETE")} /arrivals/red`);

/** The first answer that is a refusal. */
async function repeat(step) {
  for (let turn = 0; ; turn += 1) {
    const { status, brief } = await step(turn);
    if (status >= 300) return brief;
  }
}

const REPEATS = {
  "check-ins": [record, (game, turn) => checkIn(game, turn)],
  dates: [atWar, (game, turn) => game.as("red", "POST /dates/propose", { match: "a", at: tomorrow(turn) })],
  absences: [record, (game, turn) => game.as("red", "PUT /away/red", { round: 2, away: turn % 2 === 0 })],
  "stand-ins": [
    record,
    (game, turn) =>
      turn % 2 === 0 ? game.as("red", "PUT /bots/red", { round: 2 }) : game.as("red", "DELETE /bots/red?round=2"),
  ],
  reports: [atWar, (game, turn) => game.as("red", "POST /reports", { round: 1, match: "a", text: `Take ${turn}` })],
  lists: [atWar, (game) => game.as("red", "POST /lists", { round: 1, match: "a", player: "red", text: "Boyz 90 pts" })],
  proposals: [atWar, (game) => game.act("red", { type: "report", battle: "a", winner: "red" })],
  plans: [
    ghosts,
    (game, _turn, { players: [{ id, start }] }) => game.act(id, { type: "plan", player: id, from: start, steps: [] }),
  ],
  "take-backs": [
    record,
    async (game, turn) =>
      turn % 2 === 0 ? game.act("red", pass("red")) : game.as("red", `POST /log/${turn}/take-back`),
  ],
};

test.each(Object.keys(REPEATS))("a player's %s stop long before the log is full", async (kind) => {
  const [make, step] = REPEATS[kind];
  const given = make();
  const game = await (await serve()).create(given);
  expect(await repeat((turn) => step(game, turn, given))).toBe("409 too-often");
  expect((await game.now()).version).toBeLessThan(30);
});

test("a player who has been stopped can still do all else, and starts the next round afresh", async () => {
  const club = await serve();
  const made = await club.create();
  await repeat((turn) => checkIn(made, turn));
  const game = (await serve({ folder: club.folder })).join(made);
  const turn = (await game.now()).club.arrivals.length;
  expect((await checkIn(game, turn)).brief).toBe("409 too-often");
  expect((await checkIn(game, turn, "organiser")).brief).toBe("200");
  expect((await game.as("blue", "POST /arrivals/blue")).brief).toBe("200");
  expect((await game.act("red", pass("red"))).brief).toBe("200");
  for (const action of [CLOSE, END]) await game.act("organiser", action);
  expect((await checkIn(game, 0)).brief).toBe("200");
});

test("a game that is full of check-ins is played, amended, finished and imported", async () => {
  const club = await serve();
  const game = await club.create();
  expect(await repeat((turn) => checkIn(game, turn, "organiser"))).toBe("409 log-full");
  const { version } = (await game.act("red", pass("red"))).body;
  expect((await game.as("organiser", `POST /log/${version}/amend`, { action: null, reason: "Slip" })).brief).toBe(
    "200",
  );
  expect((await game.as("organiser", "POST /finish", { unplayed: "defender" })).body.position.phase).toBe("over");
  const copy = await club.create((await game.as("organiser", "GET /record")).body);
  expect(await copy.now()).toEqual(await game.now());
});

test("when play itself fills a log, the organiser can still reach, amend, finish and import the game", async () => {
  const club = await serve();
  const game = await club.create(record({ options: { rounds: LIMITS.actions } }));
  const round = [
    ["red", pass("red")],
    ["organiser", CLOSE],
    ["organiser", END],
  ];
  expect(await repeat((turn) => game.act(...round[turn % round.length]))).toBe("409 log-full");
  const { token } = (await game.as("host", "POST /organiser-link")).body;
  const { version } = (await game.act(token, pass("red"))).body;
  expect((await game.as(token, `POST /log/${version}/amend`, { action: null, reason: "Slip" })).brief).toBe("200");
  expect((await game.as(token, "POST /finish", { unplayed: "defender" })).body.position.phase).toBe("over");
  const copy = await club.create((await game.as(token, "GET /record")).body);
  expect(await copy.now()).toEqual(await game.now());
});
