import { sum } from "d3-array";
import { distance } from "../../../maps/shapes.ts";
import { wallAt, type Ground } from "./ground.ts";
import { TOLERANCE, type Point } from "./measure.ts";

export const CHECKPOINT_SPACING = 0.25;
const HAIR = 1e-9;
const NUDGES: readonly Point[] = [
  [HAIR, 0],
  [-HAIR, 0],
  [0, HAIR],
  [0, -HAIR],
];

export function legsOf(start: Point, path: readonly Point[]): [from: Point, to: Point][] {
  return path.map((to, index) => [path[index - 1] ?? start, to]);
}

export function lengthOf(start: Point, path: readonly Point[]): number {
  return sum(legsOf(start, path), ([from, to]) => distance(from, to));
}

/** Each quarter inch along a legal path, and its end. Checkpoint 1 is at index 0. */
export function checkpointsOf(ground: Ground, start: Point, path: readonly Point[]): Point[] {
  const beforeEnd = Math.ceil((lengthOf(start, path) - TOLERANCE) / CHECKPOINT_SPACING) - 1;
  const points: Point[] = [];
  let covered = 0;
  for (const [from, to] of legsOf(start, path)) {
    const length = distance(from, to);
    const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
    while (points.length < beforeEnd) {
      const along = (points.length + 1) * CHECKPOINT_SPACING - covered;
      if (along > length) break;
      points.push(along === length ? to : outOfWalls(ground, [from[0] + dx * along, from[1] + dy * along]));
    }
    covered += length;
  }
  return [...points, path.at(-1) ?? start];
}

/** Along a slanting wall, rounding can put a point a hair inside it, where nobody could see the figure. */
function outOfWalls(ground: Ground, point: Point): Point {
  if (!wallAt(ground, point)) return point;
  return NUDGES.map(([dx, dy]): Point => [point[0] + dx, point[1] + dy]).find((each) => !wallAt(ground, each)) ?? point;
}
