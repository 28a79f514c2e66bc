import { distance } from "../../../maps/shapes.ts";
import type { Box } from "./boxes.ts";
import { isOnTable, sees, wallAt, type Ground } from "./ground.ts";
import { BASE_SIZE, basesOverlap, nearestOnSegment, type Point } from "./measure.ts";
import type { Corner } from "./outline.ts";

/** Inches by which a way clears a corner. */
const CLEARANCE = 0.1;
/** The search is quadratic in these, and runs on every frame of a drag. */
const MOST_CORNERS = 60;
/** With fewer, a step from one to the next would cut the base. */
const BASE_CORNERS = 8;

interface Stop {
  readonly at: Point;
  readonly path: readonly Point[];
  readonly length: number;
}

/** The shortest path round blocking pieces, as the points after `from`, if there is one no longer than `most`. */
export function wayRound(ground: Ground, from: Point, to: Point, most: number): readonly Point[] | undefined {
  if (sees(ground, from, to)) return distance(from, to) <= most ? [to] : undefined;
  return shortestWay(from, [to], cornersOnTheWay(ground, from, to, most), most, (a, b) => sees(ground, a, b));
}

/** The shortest path to any of some spots round `centre`, which keeps off other `bases` as well as out of walls. */
export function wayBetween(
  ground: Ground,
  from: Point,
  { centre, spots, bases }: { centre: Point; spots: readonly Point[]; bases: readonly Point[] },
  most: number,
): readonly Point[] | undefined {
  const isClear = (a: Point, b: Point) =>
    !bases.some((base) => basesOverlap(base, nearestOnSegment(base, a, b))) && sees(ground, a, b);
  const detour = (at: Point) => distance(from, at) + distance(at, centre);
  const byBases = bases
    .flatMap((base) => ringRound(base, BASE_SIZE + CLEARANCE, BASE_CORNERS))
    .filter((at) => isOnTable(ground, at) && isClear(at, at))
    .sort((one, other) => detour(one) - detour(other))
    .slice(0, MOST_CORNERS);
  return shortestWay(from, spots, [...byBases, ...cornersOnTheWay(ground, from, centre, most)], most, isClear);
}

export function ringRound([x, y]: Point, radius: number, count: number): Point[] {
  return Array.from({ length: count }, (_, step): Point => {
    const angle = (2 * Math.PI * step) / count;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

function shortestWay(
  from: Point,
  goals: readonly Point[],
  corners: readonly Point[],
  most: number,
  isClear: (a: Point, b: Point) => boolean,
): readonly Point[] | undefined {
  let open: Stop[] = [...goals, ...corners].map((at) => ({ at, path: [], length: Infinity }));
  let nearest: Stop | undefined = { at: from, path: [], length: 0 };
  while (nearest && nearest.length <= most) {
    if (goals.includes(nearest.at)) return nearest.path;
    const { at, path, length }: Stop = nearest;
    open = open
      .map((stop) => {
        const through = length + distance(at, stop.at);
        const better = through < stop.length && isClear(at, stop.at);
        return better ? { at: stop.at, path: [...path, stop.at], length: through } : stop;
      })
      .sort((one, other) => one.length - other.length || 0);
    nearest = open.shift();
  }
  return undefined;
}

/**
 * Points just outside the corners of walls, by how little they lead out of the way. Those of a hollow corner fall inside
 * the wall, and are dropped.
 */
function cornersOnTheWay(ground: Ground, from: Point, to: Point, most: number): Point[] {
  const best: { at: Point; detour: number }[] = [];
  const detourBy = (at: Point) => distance(from, at) + distance(at, to);
  const longest = () => best[MOST_CORNERS - 1]?.detour ?? most;
  // No point by a box makes for a shorter way than this.
  const leastBy = ([left, top, right, bottom]: Box) =>
    detourBy([(left + right) / 2, (top + bottom) / 2]) - distance([left, top], [right, bottom]) - 2 * CLEARANCE;
  const walls = ground.terrain
    .filter(({ blocks }) => blocks)
    .map(({ outline }) => ({ outline, least: leastBy(outline.box) }));
  for (const { outline, least } of walls.sort((one, other) => one.least - other.least)) {
    if (least > longest()) break;
    for (const corner of outline.corners) {
      if (detourBy(corner.at) - 2 * CLEARANCE > longest()) continue;
      const at = outside(corner);
      const detour = detourBy(at);
      if (detour > longest() || !isOnTable(ground, at) || wallAt(ground, at)) continue;
      best.splice(best.findLastIndex((each) => each.detour <= detour) + 1, 0, { at, detour });
    }
  }
  return best.slice(0, MOST_CORNERS).map(({ at }) => at);
}

function outside({ before, at, after }: Corner): Point {
  const away = (axis: 0 | 1) =>
    (at[axis] - before[axis]) / distance(before, at) + (at[axis] - after[axis]) / distance(after, at);
  const step = CLEARANCE / (Math.hypot(away(0), away(1)) || 1);
  return [at[0] + away(0) * step, at[1] + away(1) * step];
}
