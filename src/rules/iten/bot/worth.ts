// What an attack is worth, in the points that it can be expected to put out. The odds are the rules' own.
import { known } from "../../../engine/known.ts";
import { measuredCircumstances, whyNoLineOfFire } from "../aim.ts";
import { needsToShoot, needsToStrike } from "../needs.ts";
import type { Needs } from "../odds/attack.ts";
import { FACES, facesReaching } from "../odds/chance.ts";
import { gunsMatch } from "../odds/support.ts";
import { friendsOf } from "../skirmish.ts";
import type { Figure, State } from "../state.ts";
import type { Work } from "../../../engine/work.ts";

/** `oddsOf(needs).out` as a plain number, with a bonus to hit. A move weighs too many shots for whole fractions. */
export function chanceOfKill({ spot, hit, grit }: Needs, bonus = 0): number {
  const ways = facesReaching(spot?.total ?? 1) * facesReaching(hit.total - bonus) * (FACES - facesReaching(grit.total));
  return ways / FACES ** 3;
}

/** Undefined if the gun does not bear. Either figure may be a copy, moved to where it is thinking of going. */
export function needsOfShot(state: State, shooter: Figure, target: Figure): Needs | undefined {
  if (whyNoLineOfFire(state, shooter, target)) return undefined;
  return needsToShoot(state, shooter, target, measuredCircumstances(state, shooter, target.at));
}

/** The size of Torrent that gets the most from each gun, and what each is then worth. */
export function bestTorrent(state: State, needs: Needs, target: Figure, most: number): { size: number; each: number } {
  let best = { size: 0, each: 0 };
  for (let size = 0; size <= most; size += 1) {
    const each = (target.points * chanceOfKill(needs, size * state.pack.supporterBonus)) / (size + 1);
    if (each > best.each) best = { size, each };
  }
  return best;
}

/** How many friends could support a figure, if they could see its target. */
export function matchingGuns(state: State, shooter: Figure): number {
  if (!shooter.gun) return 0;
  const matches = ({ gun, engagedWith }: Figure) =>
    gun && engagedWith.length === 0 && gunsMatch(state, gun, known(shooter.gun, shooter.id));
  return friendsOf(state, shooter).filter(matches).length;
}

export function shotWorth(state: State, shooter: Figure, target: Figure, supporters: number): number {
  const needs = needsOfShot(state, shooter, target);
  return needs ? bestTorrent(state, needs, target, supporters).each : 0;
}

export function strikeWorth(state: State, striker: Figure, target: Figure): number {
  return target.points * chanceOfKill(needsToStrike(state, striker, target));
}

/** `map`, with a step for each item. */
export function* weighEach<Item, Result>(items: Iterable<Item>, weigh: (item: Item) => Result): Work<Result[]> {
  const results: Result[] = [];
  for (const item of items) yield void results.push(weigh(item));
  return results;
}
