// Turns the points that a player marks into a path. The referee judges the result like any other.
import { distance, between } from "../../maps/shapes.ts";
import type { Pace } from "./facts.ts";
import { isOnTable, wallAt } from "./geometry/ground.ts";
import { BASE_SIZE, basesOverlap, type Point } from "./geometry/measure.ts";
import { CHECKPOINT_SPACING, legsOf, lengthOf } from "./geometry/path.ts";
import { ringRound, wayBetween, wayRound } from "./geometry/way-round.ts";
import { allowanceOf } from "./odds/allowance.ts";
import { measureRoute, routeOf, whyNotRoute } from "./route.ts";
import { enemiesOf } from "./skirmish.ts";
import type { Figure, State } from "./state.ts";

/** Engaged, with room for rounding on either side. */
export const ASSAULT_GAP = BASE_SIZE + 0.05;
/** A path that is too long by no more than this many inches was meant to use the whole allowance. */
const OVERSHOOT = 0.5;
/** A way round may be this many times the allowance, so that a player sees by how much it is too far. */
const LONGEST_WAY = 2;
/** How many places round an enemy are tried. */
const SPOTS = 36;
const IN_THE_WAY = ["ends-on-friend", "through-enemy", "through-wall"];

/** Through each waypoint and round walls. One that ends on an enemy stops in contact with it, where there is room. */
export function plotPath(state: State, figure: Figure, waypoints: readonly Point[], pace: Pace): readonly Point[] {
  const most = LONGEST_WAY * allowanceOf(state, figure.speed, pace).total;
  const through = (points: readonly Point[]) =>
    legsOf(figure.at, points).flatMap(([from, to]) => wayRound(state.ground, from, to, most) ?? [to]);
  const end = waypoints.at(-1);
  const enemy = end && pace !== "run" ? enemyAt(state, figure, end) : undefined;
  if (!enemy) return trimmed(state, figure, through(waypoints), pace);

  const toEnemy = through([...waypoints.slice(0, -1), enemy.at]);
  const direct = trimmed(state, figure, cutTo(figure.at, toEnemy, lengthOf(figure.at, toEnemy) - ASSAULT_GAP), pace);
  if (!IN_THE_WAY.includes(whyNotRoute(state, routeOf(figure, direct, pace))?.code ?? "")) return direct;
  const lead = through(waypoints.slice(0, -1));
  const rest = wayToFreeSpot(state, figure, lead.at(-1) ?? figure.at, enemy.at, most);
  return rest ? [...lead, ...rest] : direct;
}

/** The enemy that a point is on. */
export function enemyAt(state: State, figure: Figure, point: Point): Figure | undefined {
  const near = enemiesOf(state, figure).filter(({ at }) => distance(at, point) < ASSAULT_GAP);
  return near.sort((one, other) => distance(one.at, point) - distance(other.at, point))[0];
}

function wayToFreeSpot(
  state: State,
  figure: Figure,
  from: Point,
  centre: Point,
  most: number,
): readonly Point[] | undefined {
  const { ground, figures } = state;
  const others = figures.filter(({ id, out }) => id !== figure.id && !out);
  const spots = ringRound(centre, ASSAULT_GAP, SPOTS).filter(
    (spot) => isOnTable(ground, spot) && !wallAt(ground, spot) && !others.some(({ at }) => basesOverlap(at, spot)),
  );
  const bases = enemiesOf(state, figure).map(({ at }) => at);
  return spots.length > 0 ? wayBetween(ground, from, { centre, spots, bases }, most) : undefined;
}

function trimmed(state: State, figure: Figure, path: readonly Point[], pace: Pace): readonly Point[] {
  const { length, allowance } = measureRoute(state, routeOf(figure, path, pace));
  const over = length - allowance.total;
  return over > 0 && over <= OVERSHOOT ? cutTo(figure.at, path, allowance.total) : path;
}

/** The longest start of a path that may be walked, which is empty if none may. */
export function furthestAlong(state: State, figure: Figure, path: readonly Point[], pace: Pace): readonly Point[] {
  for (let length = allowanceOf(state, figure.speed, pace).total; length > 0; length -= CHECKPOINT_SPACING) {
    const start = cutTo(figure.at, path, length);
    if (!whyNotRoute(state, routeOf(figure, start, pace))) return start;
  }
  return [];
}

function cutTo(start: Point, path: readonly Point[], length: number): Point[] {
  let left = length;
  return legsOf(start, path).flatMap(([from, to]): Point[] => {
    const share = left / distance(from, to);
    left -= distance(from, to);
    if (!(share > 0)) return [];
    return [share >= 1 ? to : between(from, to, share)];
  });
}
