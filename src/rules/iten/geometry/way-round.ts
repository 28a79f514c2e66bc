import { distance } from "../../../maps/shapes.ts";
import type { Box } from "./boxes.ts";
import { isOnTable, sees, wallAt, type Ground } from "./ground.ts";
import type { Point } from "./measure.ts";
import type { Corner } from "./outline.ts";

/** Inches by which a way clears a corner. */
const CLEARANCE = 0.1;
/** The search is quadratic in these, and runs on every frame of a drag. */
const MOST_CORNERS = 60;

interface Stop {
  readonly at: Point;
  readonly path: readonly Point[];
  readonly length: number;
}

/** The shortest path round blocking pieces, as the points after `from`, if there is one no longer than `most`. */
export function wayRound(ground: Ground, from: Point, to: Point, most: number): readonly Point[] | undefined {
  if (sees(ground, from, to)) return distance(from, to) <= most ? [to] : undefined;
  const corners = cornersOnTheWay(ground, from, to, most);
  let open: Stop[] = [to, ...corners].map((at) => ({ at, path: [], length: Infinity }));
  let nearest: Stop | undefined = { at: from, path: [], length: 0 };
  while (nearest && nearest.length <= most) {
    if (nearest.at === to) return nearest.path;
    const { at, path, length }: Stop = nearest;
    open = open
      .map((stop) => {
        const through = length + distance(at, stop.at);
        const better = through < stop.length && sees(ground, at, stop.at);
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
