// What the virtual table shows before a player commits. All of it asks the referee's own rules.
import type { Refusal } from "../../engine/phrase.ts";
import type { Sum } from "../../engine/sum.ts";
import type { Action } from "./actions.ts";
import { measuredCircumstances, whyNoLineOfFire } from "./aim.ts";
import { whyNotAim } from "./allowed.ts";
import { check } from "./check.ts";
import type { Pace } from "./facts.ts";
import { sightOf, slowsAt, type Sight } from "./geometry/ground.ts";
import { rangeBetween, within, type Point } from "./geometry/measure.ts";
import { needsToShoot, needsToStrike } from "./needs.ts";
import { allowanceOf } from "./odds/allowance.ts";
import { oddsOf, type Needs, type Odds } from "./odds/attack.ts";
import { bestSplit, gunnerOf, type Split } from "./odds/best-split.ts";
import { whyNoSupport } from "./odds/support.ts";
import {
  actionOf,
  checkpointsLeft,
  endOf,
  fireLanes,
  firstSeenAt,
  measureRoute,
  revealsAlong,
  routeOf,
} from "./route.ts";
import type { Checkpoint, Measure, Reveal } from "./route.ts";
import { enemiesOf, figureOf, friendsOf, whyIdle } from "./skirmish.ts";
import { engagedAt, type Figure, type Route, type State } from "./state.ts";

export interface Prospect {
  readonly needs: Needs;
  readonly odds: Odds;
}

export interface Lane {
  /** The suppressing figure. */
  readonly figure: string;
  readonly shots: readonly (Checkpoint & Prospect)[];
}

export interface PathPreview extends Measure {
  readonly action: Action;
  readonly refusal?: Refusal;
  /** These three are empty for a path that is too long or goes through a wall. */
  readonly reveals: readonly Reveal[];
  readonly fire: readonly Lane[];
  readonly engages: readonly string[];
}

export interface SightLine {
  readonly enemy: string;
  readonly range: number;
  readonly sees: Sight;
  readonly seenBy: Sight;
}

export interface TargetPreview extends Partial<Prospect> {
  readonly target: string;
  /** Why it cannot be shot. Then it has no odds. */
  readonly refusal?: Refusal;
}

function prospectOf(needs: Needs): Prospect {
  return { needs, odds: oddsOf(needs) };
}

/** The most that a figure can go from where it stands, before any path is drawn. */
export function previewAllowance(state: State, { speed, at }: Figure, pace: Pace): Sum {
  return allowanceOf(state, speed, pace, slowsAt(state.ground, at));
}

export function previewPath(state: State, figure: string, path: readonly Point[], pace: Pace): PathPreview {
  const mover = figureOf(state, figure);
  const route = routeOf(mover, path, pace);
  const measure = measureRoute(state, route);
  const action = actionOf(route);
  const judged = { ...measure, action, refusal: check(state, action) };
  const walkable = measure.length > 0 && !measure.wall && within(measure.length, measure.allowance.total);
  if (!walkable) return { ...judged, reveals: [], fire: [], engages: [] };
  return {
    ...judged,
    reveals: revealsAlong(state, mover, checkpointsLeft(state, route)),
    fire: [...lanesAlong(state, route)],
    engages: engagedAt(state, mover, endOf(route)),
  };
}

/** During an interrupted move: where each suppressing figure may fire, and its odds there. */
export function previewSuppression(state: State): Lane[] {
  return state.route ? [...lanesAlong(state, state.route)] : [];
}

/** One at a time, so that a caller can pause between them. */
export function* lanesAlong(state: State, route: Route): Generator<Lane, void> {
  const mover = figureOf(state, route.figure);
  const revealed = firstSeenAt(state, mover, checkpointsLeft(state, route));
  for (const { figure, checkpoints } of fireLanes(state, route)) {
    const shooter = figureOf(state, figure);
    const shots = checkpoints.map(({ number, at }) => {
      // The reveals of an advance come before the shot.
      const hidden = mover.hidden && number < (revealed?.number ?? Infinity);
      const needs = needsToShoot(state, shooter, mover, { ...measuredCircumstances(state, shooter, at), hidden });
      return { number, at, ...prospectOf(needs) };
    });
    yield { figure, shots };
  }
}

/** What a figure would see from a point, and who would see it there. */
export function previewSight(state: State, figure: string, from?: Point): SightLine[] {
  const looker = figureOf(state, figure);
  const at = from ?? looker.at;
  return enemiesOf(state, looker).map((enemy) => {
    const sees = sightOf(state.ground, at, enemy.at);
    const seenBy = sees.kind === "blocked" ? sees : sightOf(state.ground, enemy.at, at);
    return { enemy: enemy.id, range: rangeBetween(at, enemy.at), sees, seenBy };
  });
}

function whyNoShot(state: State, shooter: Figure, target: Figure): Refusal | undefined {
  const idle = whyIdle(shooter, state.phase === "shooting" ? "shooting" : undefined);
  return idle ?? whyNotAim(shooter, target) ?? whyNoLineOfFire(state, shooter, target);
}

/** The odds of one shot, in any phase and whoever's turn it is. */
export function previewShot(state: State, figure: string, target: string, supporters = 0): TargetPreview {
  const [shooter, quarry] = [figureOf(state, figure), figureOf(state, target)];
  const refusal = whyNoShot(state, shooter, quarry);
  if (refusal) return { target, refusal };
  const measured = measuredCircumstances(state, shooter, quarry.at);
  return { target, ...prospectOf(needsToShoot(state, shooter, quarry, { ...measured, supporters })) };
}

export function previewTargets(state: State, figure: string): TargetPreview[] {
  return enemiesOf(state, figureOf(state, figure)).map(({ id }) => previewShot(state, figure, id));
}

export function previewStrikes(state: State, figure: string): TargetPreview[] {
  const striker = figureOf(state, figure);
  return striker.engagedWith.map((target) => ({
    target,
    ...prospectOf(needsToStrike(state, striker, figureOf(state, target))),
  }));
}

/** Each friend of a shooter, with the reason if it cannot support. */
export function previewSupport(state: State, figure: string, target: string): { figure: string; refusal?: Refusal }[] {
  const shooter = figureOf(state, figure);
  return friendsOf(state, shooter).map((friend) => ({
    figure: friend.id,
    refusal: whyNoSupport(state, shooter, friend) ?? whyNoLineOfFire(state, friend, figureOf(state, target)),
  }));
}

/** The best way for everyone who can still fire on a target to put it out. */
export function previewSplit(state: State, target: string): Split | Refusal {
  const quarry = figureOf(state, target);
  const gunners = enemiesOf(state, quarry)
    // Those who failed to spot it may still support.
    .filter((shooter) => !whyNoShot(state, { ...shooter, failedToSpot: [] }, quarry))
    .map((shooter) => gunnerOf(shooter, quarry, measuredCircumstances(state, shooter, quarry.at)));
  return bestSplit(state, gunners, quarry);
}
