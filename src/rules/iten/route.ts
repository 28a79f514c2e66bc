import { refuse, type Refusal } from "../../engine/phrase.ts";
import type { Sum } from "../../engine/sum.ts";
import { distanceToEdge } from "../../maps/shapes.ts";
import type { Action } from "./actions.ts";
import { whyNoLineOfFire } from "./aim.ts";
import { whyNotInterrupt } from "./allowed.ts";
import type { Pace } from "./facts.ts";
import { isOnTable, seesClearly, slowsBetween, wallBetween, type Piece } from "./geometry/ground.ts";
import { BASE_SIZE, basesOverlap, inHundredths, within, type Point } from "./geometry/measure.ts";
import { checkpointsOf, legsOf, lengthOf } from "./geometry/path.ts";
import { allowanceOf } from "./odds/allowance.ts";
import { enemiesOf, figureOf, friendsOf } from "./skirmish.ts";
import { engagedAt, type Figure, type Route, type State } from "./state.ts";

export interface Checkpoint {
  /** From 1. */
  readonly number: number;
  readonly at: Point;
}

export interface Measure {
  readonly length: number;
  readonly allowance: Sum;
  /** A blocking piece in the way. */
  readonly wall?: Piece;
}

export interface Reveal {
  readonly figure: string;
  /** The enemy that has clear sight of it. */
  readonly by: string;
  readonly checkpoint: Checkpoint;
}

export interface FireLane {
  readonly figure: string;
  readonly checkpoints: readonly Checkpoint[];
}

export function routeOf({ id, at }: Figure, path: readonly Point[], pace: Pace): Route {
  return { figure: id, pace, from: at, path, reached: 0 };
}

export function actionOf({ figure, path, pace }: Route): Action {
  return pace === "run" ? { type: "run", figure, path } : { type: "move", figure, path, cautious: pace === "cautious" };
}

export function measureRoute(state: State, { figure, pace, from, path }: Route): Measure {
  const legs = legsOf(from, path);
  const slows = Math.max(0, ...legs.map((leg) => slowsBetween(state.ground, ...leg)));
  return {
    length: lengthOf(from, path),
    allowance: allowanceOf(state, figureOf(state, figure).speed, pace, slows),
    wall: legs.map((leg) => wallBetween(state.ground, ...leg)).find((wall) => wall !== undefined),
  };
}

/** The checkpoint reached, and those after it. */
export function checkpointsLeft({ ground }: State, { from, path, reached }: Route): Checkpoint[] {
  const all = checkpointsOf(ground, from, path).map((at, index) => ({ number: index + 1, at }));
  return all.filter(({ number }) => number >= reached);
}

export function endOf({ from, path }: Route): Point {
  return path.at(-1) ?? from;
}

export function whyNotRoute(state: State, route: Route): Refusal | undefined {
  const { length, allowance, wall } = measureRoute(state, route);
  if (length === 0) return refuse("no-length");
  if (!route.path.every((point) => isOnTable(state.ground, point))) return refuse("leaves-table");
  if (wall) return refuse("through-wall", { piece: wall.id });
  if (!within(length, allowance.total))
    return refuse("too-far", { length: inHundredths(length), most: allowance.total });

  const mover = figureOf(state, route.figure);
  const legs = legsOf(route.from, route.path);
  const byTheWay = enemiesOf(state, mover).filter(({ at }) =>
    legs.some((leg) => within(distanceToEdge(at, leg), BASE_SIZE)),
  );
  const checkpoints = byTheWay.length > 0 ? checkpointsLeft(state, route) : [];
  const enemy = byTheWay.find((each) => checkpoints.some(({ at }) => basesOverlap(at, each.at)));
  if (enemy) return refuse("through-enemy", { figure: enemy.id });
  const friend = friendsOf(state, mover).find(({ at }) => basesOverlap(at, endOf(route)));
  if (friend) return refuse("ends-on-friend", { figure: friend.id });
  const [target] = route.pace === "run" ? engagedAt(state, mover, endOf(route)) : [];
  return target === undefined ? undefined : refuse("runs-into-melee", { target });
}

/** Who loses a hidden marker as a figure passes some checkpoints, the earliest first. */
export function revealsAlong(state: State, mover: Figure, checkpoints: readonly Checkpoint[]): Reveal[] {
  const enemies = enemiesOf(state, mover);
  const reveals = new Map<string, Reveal>();
  const lurks = ({ id, hidden }: Figure) => hidden && !reveals.has(id);
  for (const checkpoint of checkpoints) {
    for (const enemy of enemies) {
      if (lurks(mover) && seesClearly(state.ground, enemy.at, checkpoint.at))
        reveals.set(mover.id, { figure: mover.id, by: enemy.id, checkpoint });
      if (lurks(enemy) && seesClearly(state.ground, checkpoint.at, enemy.at))
        reveals.set(enemy.id, { figure: enemy.id, by: mover.id, checkpoint });
    }
  }
  return [...reveals.values()];
}

/** Where a hidden mover loses its marker. */
export function firstSeenAt(state: State, mover: Figure, checkpoints: readonly Checkpoint[]): Checkpoint | undefined {
  const enemies = mover.hidden ? enemiesOf(state, mover) : [];
  return checkpoints.find(({ at }) => enemies.some((enemy) => seesClearly(state.ground, enemy.at, at)));
}

/** The suppressing enemies that can still fire at a mover, each with the checkpoints at which it may. */
export function* fireLanes(state: State, route: Route): Generator<FireLane, void> {
  const mover = figureOf(state, route.figure);
  const watchers = enemiesOf(state, mover).filter((enemy) => !whyNotInterrupt(state, enemy));
  if (route.pace === "run" || watchers.length === 0) return;
  const left = checkpointsLeft(state, route);
  for (const watcher of watchers) {
    const checkpoints = left.filter(({ at }) => !whyNoLineOfFire(state, watcher, mover, at));
    if (checkpoints.length > 0) yield { figure: watcher.id, checkpoints };
  }
}

export function drawsFire(state: State, route: Route): boolean {
  return !fireLanes(state, route).next().done;
}
