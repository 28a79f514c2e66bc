import { describe, expect, test } from "vitest";
import { snapshotOf } from "../club/game.ts";
import { firstParting, foldImportedLog, replay } from "./replay.ts";
import { REFEREE } from "../engine/seat.ts";
import { complaint, edited, read, sampleExport, sampleRecord } from "./testing/sample.ts";

function fold(exported) {
  const record = read(exported);
  return foldImportedLog(record, record.log);
}

test("a replay goes on past an action that fails, which changes nothing", () => {
  const pass = { type: "pass", player: "red" };
  const actions = [{ type: "dance" }, null, { ...pass, round: 2 }, { ...pass, round: 1 }, pass];
  const steps = [...replay(read({ ...sampleRecord(), actions }), "")];
  expect(steps.map(({ game, fault }) => [game.version, fault?.message])).toEqual([
    [0, "actions[0].type: not-one-of"],
    [0, "actions[1]: wrong-type"],
    [0, "stale"],
    [1, undefined],
    [1, "already-ordered"],
  ]);
});

test("an export has the actions with every face rolled, and its resolved pack", () => {
  const { actions, pack } = sampleExport();
  expect(actions).toEqual(sampleRecord().actions);
  expect(pack.locations["gibbet-hill"].vp).toBe(5);
});

test.each([
  ["nothing is changed", undefined, () => {}],
  ["a die is changed", 1, ({ actions }) => (actions[0].dice = [5])],
  ["a rule is changed", 5, ({ pack }) => (pack.fortifications.points = 50)],
  ["an action becomes illegal", 3, ({ actions }) => (actions[2].territory = "a")],
  ["the last action is dropped", 12, ({ actions }) => actions.pop()],
  ["the last entry is dropped", 12, ({ log }) => log.pop()],
])("when %s, actions and log first part at %s", (_change, number, edit) => {
  expect(firstParting(read(edited(sampleExport(), edit)))).toBe(number);
});

test("folding a log judges nothing again", () => {
  const harder = edited(sampleExport(), ({ pack }) => (pack.missile.hitsOn = 6));
  const forts = (game) => snapshotOf(game, REFEREE).position.territories["cadian-hq"].forts;
  expect([forts(fold(harder)), forts([...replay(read(harder), "")].at(-1).game)]).toEqual([1, 2]);
});

describe("an edited log is refused by place and cause", () => {
  const problem = (edit) => complaint(() => fold(edited(sampleExport(), ({ log }) => edit(log))));
  const battle = (log) => log[4].facts[1].battles[0];

  test("when an entry is missing", () => {
    expect(problem((log) => log.splice(1, 1))).toBe("log[1].seq: should be 2: an entry is missing or out of order");
  });

  test.each([
    ["a statue's toppler", 1, (log) => (log[1].facts[0].player = "x")],
    ["a square", 2, (log) => (log[2].facts[0].territory = "x")],
    ["a builder", 4, (log) => (log[4].facts[0].player = "x")],
    ["an effect", 4, (log) => (battle(log).sides.red.effects = ["x"])],
    ["a mission", 7, (log) => (log[7].facts[1].mission = "x")],
    ["a loser", 8, (log) => (log[8].facts[0].loser = "x")],
    ["an actor", 3, (log) => (log[3].actor = { role: "player", player: "x" })],
    ["an arrival", 3, (log) => log[3].facts.push({ type: "club/checked-in", player: "x" })],
  ])("when %s is not the game's", (_what, index, edit) => {
    expect(problem(edit)).toBe(`log[${index}]: it names “x”, which the game does not have at that point`);
  });

  test.each([
    ["a third pin", 3, (log) => Object.assign(log[3].facts[0], { player: "green", territory: "cadian-hq" })],
    ["a second pin of one player", 2, (log) => (log[2].facts[0].territory = "gibbet-hill")],
    ["fewer than no fortifications", 0, (log) => (log[0].facts[0].destroyed = "built")],
    ["a battle decided with no winner", 4, (log) => (battle(log).decided = true)],
    ["a player fighting themselves", 4, (log) => (battle(log).attacker = "blue")],
    ["a square fought over twice", 4, (log) => battle(log).territories.push("gibbet-hill")],
    ["a winner who did not fight", 8, (log) => (log[8].facts[0].winner = "green")],
    ["a round that comes again", 9, (log) => (log[9].facts.at(-1).round = 1)],
  ])("when it has %s", (_what, index, edit) => {
    expect(problem(edit)).toBe(`log[${index}]: what it says cannot have happened in the game as it stood then`);
  });
});
