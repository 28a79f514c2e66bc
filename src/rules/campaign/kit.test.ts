import { expect, test } from "vitest";
import { changeBattle, checkOpenBattle } from "./battle.ts";
import { guideFrom } from "./guide.ts";
import { battleTasks, listRules } from "./lists.ts";
import { overruleRules } from "./overrules.ts";
import { peopleRules } from "./people.ts";
import { checkResult, settleForfeits, withResult } from "./results.ts";
import { firstRoster } from "./roster.ts";
import { makeRulebook } from "./rulebook.ts";

// A campaign of one battle, in which ann and bob are allies against cy and against di.

const PLAYERS = ["ann", "bob", "cy", "di"];
const pack = { missions: { raid: {} }, deployments: { dawn: {} }, missionTable: ["raid"], deploymentTable: ["dawn"] };
const battles = {
  packOf: () => pack,
  all: (state) => state.battles,
  change: (state, id, change) => ({ battles: changeBattle(state.battles, id, change) }),
  checkTime: () => undefined,
  placeOf: ({ id }) => ({ battle: id }),
  titleOf: ({ battle }) => battle,
};
const decided = (soFar, battle, winner) => soFar.note({ type: "battle-decided", battle, winner });
const people = {
  groundOf: () => ({ pack, landOf: () => ["home"] }),
  withdrew: (soFar) => settleForfeits(soFar, battles, ({ id }, winner) => decided(soFar, id, winner)),
};
const rules = makeRulebook({
  ...listRules(battles),
  ...peopleRules(people),
  ...overruleRules(people, battles),
  report: {
    check: (state, action) => checkOpenBattle(battles, state, action, (battle) => checkResult(battle, action)),
    decide: (soFar, { battle, winner }) => decided(soFar, battle, winner),
  },
  "battle-decided": {
    fold: (state, fact) => battles.change(state, fact.battle, (each) => withResult(state, each, fact)),
  },
});
const guide = guideFrom(rules, battles, { tasks: (state) => battleTasks(state.battles[0]), candidates: () => [] });

function after(...actions) {
  const sides = Object.fromEntries(PLAYERS.map((id) => [id, { points: 500, lines: [], locked: false }]));
  const ford = { id: "ford", lineUp: [["ann", "bob"], ["cy"], ["di"]], sides, mission: null, decided: false };
  const start = { ...firstRoster(PLAYERS.map((id) => ({ id }))), phase: "war", battles: [ford] };
  const dice = { roll: () => [1] };
  return actions.reduce((state, action) => rules.decide(state, action, dice).reduce(rules.evolve, state), start);
}
const locks = PLAYERS.map((player) => ({ type: "lock-list", battle: "ford", player }));
const leave = (player) => ({ type: "withdraw", player, land: "neutral" });
const awaited = (state) => guide.tasks(state).map(({ players }) => players);

test("the mission waits for every player's list, and a bonus then opens them all again", () => {
  expect(after(...locks.slice(1)).battles[0].mission).toBeNull();
  expect(after(...locks).battles[0].mission).toBe("raid");
  expect(awaited(after(...locks))).toEqual([PLAYERS]);
  const bonus = {
    type: "overrule",
    reason: "late",
    change: { what: "bonus", battle: "ford", player: "cy", points: 50 },
  };
  expect(awaited(after(...locks, bonus))).toEqual(PLAYERS.map((player) => [player]));
});

test("any player in the battle may win it, and the sides must agree on that", () => {
  const report = { type: "report", battle: "ford", winner: "di" };
  expect(guide.sender(after(), report)).toMatchObject({ players: PLAYERS, sides: [["ann", "bob"], ["cy"], ["di"]] });
  expect(after(report).battles[0]).toMatchObject({ decided: true, winner: "di" });
  expect(guide.check(after(), { ...report, winner: "ed" }).code).toBe("not-a-side");
});

test("a battle is forfeited only when one side is left, and goes to a player who stayed", () => {
  expect(after(leave("ann"), leave("cy")).battles[0].decided).toBe(false);
  expect(after(leave("ann"), leave("cy"), leave("di")).battles[0]).toMatchObject({ decided: true, winner: "bob" });
});

test("a volunteer commands an ally's garrison, and never an opponent's", () => {
  const garrison = (volunteer) => after({ type: "withdraw", player: "ann", land: "garrison", volunteer });
  expect(guide.sender(garrison("bob"), locks[0]).players).toEqual(["bob"]);
  expect(guide.sender(garrison("di"), locks[0]).players).toEqual([]);
});
