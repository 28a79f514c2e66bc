import { expect, test } from "vitest";
import { lengthOf } from "./geometry/path.ts";
import { furthestAlong, plotPath } from "./plot.ts";
import { previewPath } from "./preview.ts";
import { box, skirmish, trooper } from "./testing/skirmish.ts";

function plotting(terrain = [], enemyAt = [30, 30]) {
  const { view } = skirmish({ red: [trooper("r", [10, 10])], blue: [trooper("b", enemyAt)], terrain });
  const plot = (...waypoints) => plotPath(view, view.figures[0], waypoints, "normal");
  return { view, plot, judge: (path) => previewPath(view, "r", path, "normal") };
}

test("a path goes round a wall by its nearer end", () => {
  const { plot, judge } = plotting([box("wall", [9, 11], [14, 12])]);
  const path = plot([10, 13]);
  expect(judge(path).refusal).toBeUndefined();
  expect(path.map(([x]) => Math.round(x))).toEqual([9, 9, 10]);
});

test("with no way round in reach, the path stays straight and the wall is named", () => {
  const { plot, judge } = plotting([box("wall", [0, 11], [30, 12])]);
  expect(judge(plot([10, 13])).refusal).toEqual({ code: "through-wall", values: { piece: "wall" } });
});

test("a path that ends on an enemy is an assault", () => {
  const { plot, judge } = plotting([], [14, 13]);
  expect(judge(plot([14.3, 13]))).toMatchObject({ refusal: undefined, engages: ["b"] });
});

/** Red's `r` assaults `b`, which is at 10, 14. */
function assaulting({ friends = [], enemies = [], terrain = [], from = [10, 10] }) {
  const { view } = skirmish({
    red: [trooper("r", from), ...friends.map((at, index) => trooper(`r${index}`, at))],
    blue: [...enemies.map((at, index) => trooper(`b${index}`, at)), trooper("b", [10, 14])],
    terrain,
  });
  return previewPath(view, "r", plotPath(view, view.figures[0], [[10, 14]], "normal"), "normal");
}
const roundEnemy = (...sixths) =>
  sixths.map((sixth) => [10 + 1.05 * Math.sin((sixth * Math.PI) / 3), 14 - 1.05 * Math.cos((sixth * Math.PI) / 3)]);

test.each([
  ["a friend is fighting it", { friends: roundEnemy(0) }],
  ["only its far side is free", { friends: roundEnemy(0, 1, 2, 4, 5), from: [10, 11.5] }],
  ["another enemy is in the way", { enemies: [[10, 12]] }],
  ["another enemy touches it", { enemies: [[11, 14]], friends: roundEnemy(0) }],
  ["a wall takes one side", { friends: roundEnemy(0), terrain: [box("wall", [10.6, 11], [12, 16])] }],
])("an assault finds a free spot when %s", (_when, given) => {
  expect(assaulting(given)).toMatchObject({ refusal: undefined, engages: expect.arrayContaining(["b"]) });
});

test("an assault takes the nearest free spot, and is refused if none is in reach or there is none", () => {
  expect(assaulting({ friends: roundEnemy(0) }).length).toBeLessThan(3.7);
  expect(assaulting({ friends: roundEnemy(0), from: [10, 7.1] }).refusal.code).toBe("too-far");
  expect(assaulting({ friends: roundEnemy(0, 1, 2, 3, 4, 5) }).refusal.code).toBe("ends-on-friend");
});

test("a slight overshoot uses the whole allowance, and a larger one is refused", () => {
  const { plot, judge } = plotting();
  expect(plot([16.4, 10])).toEqual([[16, 10]]);
  expect(judge(plot([17, 10])).refusal.code).toBe("too-far");
});

test("the furthest that a figure may go can be the edge of slow ground", () => {
  const { view, plot } = plotting([box("marsh", [14, 0], [20, 20], { slows: 3 })]);
  expect(lengthOf([10, 10], furthestAlong(view, view.figures[0], plot([19, 10]), "normal"))).toBeCloseTo(4);
});
