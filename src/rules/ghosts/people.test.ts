import { expect, test } from "vitest";
import { snapshotOf } from "../../club/game.ts";
import { makeRecord } from "../../record/record.ts";
import { table } from "../testing/play.ts";
import { expectExportToReplay } from "../testing/random-play.ts";
import { ghosts } from "./index.ts";
import { hasFeature } from "./land.ts";
import { suggestStart } from "./outlook.ts";

const ROW = ["hive", ..."abcdefg"];
const territories = ROW.map((id, index) => ({
  id,
  features: id === "hive" ? ["hive-city"] : [],
  neighbours: [ROW[index - 1], ROW[index + 1]].filter(Boolean),
}));
const STARTS = { red: "a", blue: "b", green: "c" };
const players = Object.entries(STARTS).map(([id, start]) => ({ id, start, faction: "orks" }));
const land = () => table({ rules: "ghosts", map: { territories }, players });

const plan = (player, steps = [], reserve = 0) => ({ type: "plan", player, from: STARTS[player], steps, reserve });
const join = { type: "join", player: "gold", faction: "eldar", territories: ["f"] };
const withdraw = (player, land = "neutral", volunteer = undefined) => ({ type: "withdraw", player, land, volunteer });
const overrule = (change) => ({ type: "overrule", change, reason: "Misread map" });
const wins = (battle, winner) => ({ type: "report", battle, winner });
const CLOSE = { type: "close-orders" };
const MEET = { type: "close-battles", dice: [6, 5, 4, 3] };
const END = { type: "end-round" };
const ORGANISER = { role: "organiser" };

test("a change to the map drops every plan, so that nobody learns whose it touched", () => {
  const seen = [["d"], ["b"]].map((steps) => {
    const game = land().play(plan("green", steps), overrule({ what: "owner", territory: "d", owner: "red" }));
    expect(game.position).toMatchObject({ turn: ["red", "blue", "green"], plans: [] });
    return [snapshotOf(game.game, ORGANISER), makeRecord(game.game, game.log, ORGANISER)];
  });
  expect(seen[0]).toEqual(seen[1]);
});

test("an export with sealed plans replays through a withdrawal", () => {
  const game = land().play(plan("red"), plan("blue"), withdraw("blue", "garrison"));
  const { actions } = makeRecord(game.game, game.log, ORGANISER);
  const again = land().play(...actions);
  expect(snapshotOf(again.game, ORGANISER).position).toEqual(snapshotOf(game.game, ORGANISER).position);
});

test("a garrison leaves the plans standing, and the marches begin if only it was awaited", () => {
  const game = land().play(plan("red", ["b"]), plan("green"), withdraw("blue", "garrison", "green"));
  expect(game.position).toMatchObject({ phase: "battles", battles: [{ id: "red/1", defender: "blue" }] });
  expect(ghosts.sender(game.view, wins("red/1", "red")).players).toEqual(["red", "green"]);
});

test("a joiner in mid-round keeps off the marches, and plans in the next round", () => {
  const game = land().play(plan("green", ["d"]), CLOSE);
  expect(suggestStart(game.view)).toEqual(["g"]);
  expect(game.refusal({ ...join, territories: ["d"] })).toBe("start-on-a-march");
  expect(game.refusal({ ...join, territories: ["hive"] })).toBe("start-in-hive");
  expect(game.play(join, MEET, END).position.turn).toEqual(["red", "blue", "green", "gold"]);
  expectExportToReplay(game);
});

test("a leaver forfeits as forces reach them, and what is not conquered turns neutral", () => {
  const game = land().play(overrule({ what: "owner", territory: "d", owner: "green" }));
  game.play(plan("red", ["b", "c"]), CLOSE, withdraw("green"), wins("red/1", "red"));
  expect(game.position.battles[1]).toMatchObject({ id: "red/2", winner: "red" });
  game.play(MEET, { type: "conquer", player: "red", battle: "red/2", territory: "c", dice: [6, 6] });
  game.play({ type: "pass", player: "red" }, END);
  expect(game.position.territories).toMatchObject({ c: { owner: "red" }, d: { owner: null } });
});

test("a withdrawal ends the player's offer, so that the waiting force goes on", () => {
  const game = land().play(plan("red", ["b", "c"]), plan("blue", [], 1), CLOSE, wins("red/1", "blue"));
  expect(game.position.forces[0].legs[1].outcome).toBe("planned");
  expect(game.play(withdraw("blue", "garrison")).position.forces[0].legs[1].outcome).toBe("lapsed");
});

test("a sector owed by someone who has left is the organiser's to pick", () => {
  const game = land().play(plan("red", ["b"]), plan("blue", [], 1), CLOSE, wins("red/1", "blue"));
  game.play(
    { type: "counter-attack", player: "blue", battle: "red/1" },
    wins("red/1/counter", "blue"),
    withdraw("red"),
  );
  expect(ghosts.tasks(game.view)).toMatchObject([{ code: "ghosts.task.cede", players: [] }]);
  expect(ghosts.candidates(game.view)).toMatchObject([{ type: "cede", territory: "a" }]);
});

test("a garrison never wins by the hive, and may be assaulted every round", () => {
  const game = land().play(overrule({ what: "owner", territory: "hive", owner: "blue" }), withdraw("blue", "garrison"));
  const assault = [plan("red", ["hive"]), CLOSE, wins("red/1", "blue"), MEET];
  game.play(...assault, END, ...assault, END, ...assault);
  expect(game.play({ ...END, finish: true }).position).toMatchObject({ round: 3, winners: ["red", "green"] });
});

test("an added facility counts in briefings and reaches a browser, and waits for open orders", () => {
  const factory = overrule({ what: "feature", territory: "a", feature: "manufactorum", present: true });
  const game = land().play(factory, plan("red", ["b"]), CLOSE);
  expect(game.position.battles[0].sides.red.points).toBe(1150);
  expect(hasFeature(ghosts.parsePosition(game.game.setup, game.position).land, "a", "manufactorum")).toBe(true);
  expect(game.refusal(factory)).toBe("map-stands-still");
  game.play(overrule({ what: "bonus", battle: "red/1", player: "blue", points: 150 }));
  expect(game.position.battles[0].sides.blue.points).toBe(1150);
});
