import { distance } from "../../../maps/shapes.ts";
import { needsToShoot } from "../needs.ts";
import { sees } from "../geometry/ground.ts";
import type { Point } from "../geometry/measure.ts";
import { lengthOf } from "../geometry/path.ts";
import { wayRound } from "../geometry/way-round.ts";
import { allowanceOf } from "../odds/allowance.ts";
import { enemiesOf } from "../skirmish.ts";
import type { Figure, State } from "../state.ts";
import { bestTorrent, matchingGuns, strikeWorth } from "./worth.ts";
import { best } from "../../../bots/routes.ts";

/** A blade must be this much better than a gun to be worth the walk. */
const WORTH_CLOSING = 1.5;
/** Even a figure that can hurt nobody goes forward, to help a friend in melee. */
const LEAST_WORTH = 0.5;

/** The enemy that a figure is after, and its way there. */
export interface Advance {
  readonly way: readonly Point[];
  /** What the figure would be worth in each turn once it was there. */
  readonly worth: number;
  /** How many turns of walking are left from a point. */
  turnsFrom(at: Point): number;
}

export function advanceOf(state: State, figure: Figure): Advance | undefined {
  const { ground } = state;
  const stride = allowanceOf(state, figure.speed, "normal").total || 1;
  const supporters = matchingGuns(state, figure);
  const quarries = enemiesOf(state, figure).map((enemy) => {
    const needs = figure.gun && enemy.engagedWith.length === 0 && needsToShoot(state, figure, enemy, { moved: false });
    const byGun = needs ? bestTorrent(state, needs, enemy, supporters).each : 0;
    const byBlade = strikeWorth(state, figure, enemy);
    const closes = byGun === 0 || byBlade > WORTH_CLOSING * byGun;
    const standOff = closes ? 0 : (figure.gun?.range ?? 0) / 2;
    return { at: enemy.at, standOff, worth: Math.max(LEAST_WORTH, closes ? byBlade : byGun) };
  });
  const quarry = best(
    quarries,
    ({ at, standOff, worth }) => worth / (stride + Math.max(0, distance(figure.at, at) - standOff)),
  );
  if (!quarry) return undefined;

  const way = wayRound(ground, figure.at, quarry.at, 2 * (ground.width + ground.depth)) ?? [quarry.at];
  const stops = [figure.at, ...way].map((at, index) => ({ at, left: lengthOf(at, way.slice(index)) })).reverse();
  function turnsFrom(at: Point): number {
    const next = stops.find((stop) => sees(ground, at, stop.at)) ?? stops.at(-1);
    if (!next) return 0;
    const leg = distance(at, next.at);
    // However short the range, a gun has to get as far as the last corner.
    const toSight = next === stops[0] ? 0 : leg + next.left - (stops[1]?.left ?? 0) + 1;
    return Math.max(toSight, leg + next.left - (quarry?.standOff ?? 0)) / stride;
  }
  return { way, worth: quarry.worth, turnsFrom };
}
