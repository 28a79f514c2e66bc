import fc from "fast-check";
import { expect, test } from "vitest";
import { box } from "../testing/skirmish.ts";
import { makeGround, sees, sightOf, slowsBetween, wallAt, wallBetween } from "./ground.ts";
import { joinWalls } from "./join-walls.ts";
import { firstTangle, outlineOf, passesThrough } from "./outline.ts";
import { checkpointsOf } from "./path.ts";

const SEEDED = { seed: 40_000, numRuns: 2000 };
const wall = (shape, id = "wall") => ({ id, shape, blocks: true, cover: 0, slows: 0 });
const groundOf = (...terrain) => makeGround({ width: 36, depth: 36, terrain });

/** A small grid makes most lines graze a corner or run along an edge, and most shapes concave. */
const gridPoint = fc.tuple(fc.nat(6), fc.nat(6));
const gridShape = fc
  .array(gridPoint, { minLength: 3, maxLength: 7, size: "max" })
  .filter((shape) => firstTangle(shape) === undefined);
const cross = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

/** Another way to the answer, in whole numbers: cut the line at every edge, and try the middle of each part. */
function passesByCutting(shape, from, to) {
  const edges = shape.map((at, index) => [at, shape[(index + 1) % shape.length]]);
  const cuts = edges
    .map(([a, b]) => [cross(a, b, from), cross(a, b, from) - cross(a, b, to)])
    .filter(([top, bottom]) => top / bottom > 0 && top / bottom < 1);
  const shares = [[0, 1], ...cuts, [1, 1]].sort((one, other) => one[0] / one[1] - other[0] / other[1]);
  return shares.slice(1).some(([top, bottom], index) => {
    const [share, scale] = [top * shares[index][1] + shares[index][0] * bottom, 2 * bottom * shares[index][1]];
    const point = from.map((start, axis) => start * scale + (to[axis] - start) * share);
    const scaled = edges.map((edge) => edge.map(([x, y]) => [x * scale, y * scale]));
    const onEdge = ([a, b]) =>
      cross(a, b, point) === 0 && [0, 1].every((axis) => (a[axis] - point[axis]) * (b[axis] - point[axis]) <= 0);
    const crossings = scaled.filter(
      ([a, b]) => a[1] > point[1] !== b[1] > point[1] && cross(a, b, point) * (b[1] - a[1]) > 0,
    );
    return !scaled.some(onEdge) && crossings.length % 2 === 1;
  });
}

test("a line passes through a piece, concave or not, exactly when some part of it is inside", () => {
  const property = fc.property(gridShape, gridPoint, gridPoint, (shape, from, to) => {
    return passesThrough(outlineOf(shape), from, to) === passesByCutting(shape, from, to);
  });
  fc.assert(property, SEEDED);
});

test("blocked one way means blocked the other, even where rounding all but lines things up", () => {
  const tenths = ([x, y]) => [x * 0.1 + 0.7, y * 0.3 + 0.1];
  const property = fc.property(gridShape, gridPoint, gridPoint, (shape, one, other) => {
    fc.pre(firstTangle(shape.map(tenths)) === undefined);
    const ground = groundOf(wall(shape.map(tenths)));
    return sees(ground, tenths(one), tenths(other)) === sees(ground, tenths(other), tenths(one));
  });
  fc.assert(property, SEEDED);
});

test("a line that grazes a corner is clear, and one a hair further in is blocked", () => {
  const reach = fc.integer({ min: 1, max: 64 }).map((eighths) => eighths / 8);
  const ground = groundOf(box("block", [10, 10], [14, 14]));
  const property = fc.property(reach, reach, (dx, dy) => {
    const sight = (hair) => sightOf(ground, [10 - dx, 10 + dy], [10 + dx, 10 - dy + hair]).kind;
    expect([sight(0), sight(2 ** -48)]).toEqual(["clear", "blocked"]);
  });
  fc.assert(property, { ...SEEDED, numRuns: 200 });
});

test("the boxes hide no piece that a line crosses", () => {
  const shifted = fc
    .tuple(gridShape, gridPoint)
    .map(([shape, [dx, dy]]) => shape.map(([x, y]) => [x + 5 * dx, y + 5 * dy]));
  const pieces = fc
    .sample(shifted, { seed: 1, numRuns: 60 })
    .map((shape, index) => ({ ...wall(shape, `w${index}`), blocks: index % 3 === 0, slows: index }));
  const ground = groundOf(...pieces);
  const anywhere = fc.tuple(fc.nat(36), fc.nat(36));
  const property = fc.property(anywhere, anywhere, (from, to) => {
    const crossed = pieces.filter(({ shape }) => passesByCutting(shape, from, to));
    const walls = crossed.filter(({ blocks }) => blocks).map(({ id }) => id);
    expect(slowsBetween(ground, from, to)).toBe(crossed.at(-1)?.slows ?? 0);
    expect(walls.length > 0 ? walls : [undefined]).toContain(wallBetween(ground, from, to)?.id);
  });
  fc.assert(property, { ...SEEDED, numRuns: 500 });
});

test("nor any edge of a piece with many corners, which a line may only graze", () => {
  const teeth = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 20, maxLength: 40 });
  const anywhere = fc.tuple(fc.nat(40), fc.integer({ min: -1, max: 5 }));
  const property = fc.property(teeth, anywhere, anywhere, (heights, from, to) => {
    const shape = [[heights.length - 1, 0], [0, 0], ...heights.map((y, x) => [x, y])];
    expect(passesThrough(outlineOf(shape), from, to)).toBe(passesByCutting(shape, from, to));
    expect([firstTangle(shape), firstTangle(shape.with(12, [10, 0]))]).toEqual([undefined, 0]);
  });
  fc.assert(property, SEEDED);
});

test("checkpoints fall at each quarter inch, round corners, and at the end", () => {
  expect(
    checkpointsOf(
      groundOf(),
      [0, 0],
      [
        [0.375, 0],
        [0.375, 0],
        [0.375, 0.5],
      ],
    ),
  ).toEqual([
    [0.25, 0],
    [0.375, 0.125],
    [0.375, 0.375],
    [0.375, 0.5],
  ]);
  expect(checkpointsOf(groundOf(), [0, 0], [[0.5, 0]])).toHaveLength(2);
});

test("no checkpoint along a slanting wall is rounded into it", () => {
  const ground = groundOf(
    wall([
      [1, 1],
      [8, 4],
      [1, 9],
    ]),
  );
  expect(checkpointsOf(ground, [1, 1], [[8, 4]]).filter((at) => wallAt(ground, at))).toEqual([]);
});

test("once walls are joined, no sight line or path slips along their seam", () => {
  const seams = fc.record({
    gap: fc.constantFrom(0, 1e-9, 0.1, 0.25),
    // At 2 they meet only at a corner.
    offset: fc.constantFrom(0, 0.5, 1, 2),
    angle: fc.constantFrom(0, 0.3, 1, 2.5),
    across: fc.constantFrom(0, 0.5, 1),
  });
  let slipped = 0;
  const property = fc.property(seams, ({ gap, offset, angle, across }) => {
    const turn = ([x, y]) => [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
    const walls = [box("one", [-5, 0], [0, 2]), box("other", [gap, offset], [5, offset + 2])].map(({ id, shape }) =>
      wall(shape.map(turn), id),
    );
    const line = [turn([gap * across, -1]), turn([gap * across, 5])];
    if (sees(groundOf(...walls), ...line)) slipped += 1;
    const joined = joinWalls(walls);
    expect(sees(groundOf(...joined), ...line)).toBe(false);
    expect(joinWalls(joined)).toEqual(joined);
  });
  fc.assert(property, { ...SEEDED, numRuns: 300 });
  expect(slipped).toBeGreaterThan(100);
});

test.each([0, 0.25])("nothing slips between the table's edge and a wall %d inches from it", (gap) => {
  const terrain = [box("west", [gap, 10], [5, 11]), box("south", [10, 30], [11, 36 - gap])];
  const slips = (ground) => [sees(ground, [0, 5], [0, 15]), sees(ground, [5, 36], [15, 36])];
  expect(slips(groundOf(...terrain))).toEqual([true, true]);
  expect(slips(groundOf(...joinWalls(terrain, { width: 36, depth: 36 })))).toEqual([false, false]);
});

test("a doorway and a piece that does not block are not joined", () => {
  const terrain = [
    box("one", [0, 0], [5, 1]),
    box("other", [5.5, 0], [9, 1]),
    box("hedge", [0, 1], [5, 2], { cover: 1 }),
  ];
  expect(joinWalls(terrain)).toEqual(terrain);
});
