import { known, own } from "../../engine/known.ts";
import type { PlayerId } from "../../engine/seat.ts";
import type { Comparison, Control } from "./facts.ts";
import type { Facility, Feature } from "./features.ts";
import { realmOf, seatOf, type State } from "./state.ts";

const TOP_TIER = 3;

export function countOwned(state: State, player: PlayerId, feature?: Feature): number {
  const realm = realmOf(state, player);
  if (feature === undefined) return realm.length;
  return realm.reduce((count, index) => (state.land.features[index]?.has(feature) ? count + 1 : count), 0);
}

export function controlOf(state: State, player: PlayerId, facility: Facility): Control {
  const { options, pack } = state.land;
  const { faction } = known(state.players[seatOf(state, player)], player);
  const value = known(own(options.controlPoints, faction) ?? own(pack.controlPoints, faction), faction)[facility];
  const facilities = countOwned(state, player, facility);
  return { facilities, value, points: facilities * value };
}

export function tierOf(state: State, points: number, against: number): number {
  if (points <= against) return 0;
  return against === 0 ? state.land.options.tierAgainstNone : Math.min(TOP_TIER, Math.floor(points / against));
}

export function compare(state: State, player: PlayerId, rival: PlayerId, facility: Facility): Comparison {
  const [mine, theirs] = [controlOf(state, player, facility), controlOf(state, rival, facility)];
  return { own: mine, opponent: theirs, tier: tierOf(state, mine.points, theirs.points) };
}

export function controlWorking({ facilities, value, points }: Control): string {
  return `${facilities} × ${value} = ${points}`;
}
