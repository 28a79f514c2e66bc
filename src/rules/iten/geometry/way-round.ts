import { distance, nearestOnEdge } from "../../../maps/shapes.ts";
import { boxOf, boxUp, someIn, touches, type Box } from "./boxes.ts";
import { isOnTable, sees, wallAt, type Ground } from "./ground.ts";
import { BASE_SIZE, basesOverlap, type Point } from "./measure.ts";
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
  /** As the crow flies, to the nearest goal. */
  readonly left: number;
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
  const boxed = boxUp(
    bases.toSorted((one, other) => one[0] - other[0]),
    (some) => boxOf(some, BASE_SIZE),
  );
  const cutsBase = (a: Point, b: Point) =>
    someIn(
      boxed,
      (box) => touches(box, a, b),
      (base) => basesOverlap(base, nearestOnEdge(base, [a, b])),
    );
  const isClear = (a: Point, b: Point) => !cutsBase(a, b) && sees(ground, a, b);
  const detour = (at: Point) => distance(from, at) + distance(at, centre);
  const byBases = bases
    .flatMap((base) => ringRound(base, BASE_SIZE + CLEARANCE, BASE_CORNERS))
    .filter((at) => isOnTable(ground, at) && isClear(at, at))
    .sort((one, other) => detour(one) - detour(other))
    .slice(0, MOST_CORNERS / 2);
  const byWalls = cornersOnTheWay(ground, from, centre, most).filter((at) => !cutsBase(at, at));
  return shortestWay(from, spots, [...byBases, ...byWalls].slice(0, MOST_CORNERS), most, isClear);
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
  const leftFrom = (at: Point) => Math.min(...goals.map((goal) => distance(at, goal)));
  let open: Stop[] = [...goals, ...corners].map((at) => ({ at, path: [], length: Infinity, left: leftFrom(at) }));
  let nearest: Stop | undefined = { at: from, path: [], length: 0, left: 0 };
  while (nearest && nearest.length <= most) {
    if (goals.includes(nearest.at)) return nearest.path;
    const { at, path, length }: Stop = nearest;
    open = open
      .map((stop) => {
        const through = length + distance(at, stop.at);
        const better = through < stop.length && through + stop.left <= most && isClear(at, stop.at);
        return better ? { ...stop, path: [...path, stop.at], length: through } : stop;
      })
      .sort((one, other) => one.length + one.left - (other.length + other.left) || 0);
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
