import type { Action } from "../actions.ts";
import { whyNotAim } from "../allowed.ts";
import { whyNoSupport } from "../odds/support.ts";
import { lanesAlong } from "../preview.ts";
import { enemiesOf, figureOf } from "../skirmish.ts";
import type { Figure, Route, State } from "../state.ts";
import { bestTorrent, chanceOfKill, needsOfShot, strikeWorth, weighEach } from "./worth.ts";
import type { Work } from "../../../engine/work.ts";
import { best } from "../../../bots/routes.ts";

/** The shot or Torrent that gets the most from each gun. The rest are planned again once its dice have fallen. */
export function* bestShot(state: State, ready: readonly Figure[]): Work<Action | undefined> {
  const targets = ready[0] ? enemiesOf(state, ready[0]) : [];
  const byTarget = yield* weighEach(targets, (target) => {
    const bearing = ready.flatMap((shooter) => {
      const needs = needsOfShot(state, shooter, target);
      return needs ? [{ shooter, needs }] : [];
    });
    return bearing
      .filter(({ shooter }) => !whyNotAim(shooter, target))
      .map(({ shooter, needs }) => {
        const friends = bearing.map((each) => each.shooter).filter((each) => !whyNoSupport(state, shooter, each));
        return { shooter, target, needs, friends, ...bestTorrent(state, needs, target, friends.length) };
      });
  });
  const volleys = byTarget.flat();
  const chosen = best(volleys, ({ each }) => each);
  if (!chosen || chosen.each === 0) return undefined;

  const { shooter, target, needs, friends, size } = chosen;
  const byItself = (friend: Figure) =>
    Math.max(0, ...volleys.filter((each) => each.shooter === friend).map(({ each }) => each));
  const worthWith = (count: number) => target.points * chanceOfKill(needs, count * state.pack.supporterBonus);
  // Those with least to do join first, and more join for as long as they add more here than they would elsewhere.
  const support: string[] = [];
  for (const friend of friends.toSorted((one, other) => byItself(one) - byItself(other))) {
    const count = support.length;
    if (count < size || worthWith(count + 1) - worthWith(count) > byItself(friend)) support.push(friend.id);
  }
  return { type: "shoot", figure: shooter.id, target: target.id, ...(support.length > 0 && { support }) };
}

export function bestStrike(state: State, ready: readonly Figure[]): Action | undefined {
  const blows = ready.flatMap((striker) => striker.engagedWith.map((id) => ({ striker, target: figureOf(state, id) })));
  const chosen = best(blows, ({ striker, target }) => strikeWorth(state, striker, target));
  return chosen && { type: "strike", figure: chosen.striker.id, target: chosen.target.id };
}

/** Fires at the earliest of the checkpoints that are some gun's best, so that no other gun loses its own. */
export function* bestAmbush(state: State, route: Route): Work<Action | undefined> {
  const shots = yield* weighEach(lanesAlong(state, route), ({ figure, shots }) => {
    const chosen = best(shots, ({ needs }) => chanceOfKill(needs));
    return chosen && chanceOfKill(chosen.needs) > 0 ? [{ figure, checkpoint: chosen.number }] : [];
  });
  const first = best(shots.flat(), ({ checkpoint }) => -checkpoint);
  return first && { type: "fire-suppression", ...first };
}
