import type { PlayerId } from "../../engine/seat.ts";
import { districtAt, type Landmark } from "./city.ts";
import { holderOf } from "./holding.ts";
import { hasPin, squareAt, type State } from "./state.ts";

export function bordersOwnPin(state: State, player: PlayerId, index: number): boolean {
  return (state.city.graph.neighbours[index] ?? []).some((other) => hasPin(squareAt(state, other), player));
}

/** The named square, if any, that lets the player reach this one from afar. */
export function wayIn(state: State, player: PlayerId, index: number): Landmark | undefined {
  return state.city.ways.find((way) => leadsTo(state, player, way, index));
}

function leadsTo(state: State, player: PlayerId, { index: from, location }: Landmark, index: number): boolean {
  const square = squareAt(state, from);
  if (!hasPin(square, player)) return false;
  const target = districtAt(state.city, index).location;
  if (target !== undefined && location.pin?.reaches.includes(target)) return true;
  const reaches = target === undefined ? location.holder?.reachesUnnamed : location.holder?.reaches?.includes(target);
  return reaches === true && holderOf(state, square) === player;
}

export function withinReach(state: State, player: PlayerId, index: number): boolean {
  return bordersOwnPin(state, player, index) || wayIn(state, player, index) !== undefined;
}

/** Every square {@link withinReach}, in the map's order. It works outwards from the player's `pinned` squares. */
export function squaresInReach(state: State, player: PlayerId, pinned: readonly number[]): number[] {
  const { graph, ways } = state.city;
  const reached: number[] = [];
  for (const from of pinned) for (const index of graph.neighbours[from] ?? []) addInOrder(reached, index);
  for (const way of ways) {
    if (!pinned.includes(way.index)) continue;
    for (let index = 0; index < state.squares.length; index += 1) {
      if (leadsTo(state, player, way, index)) addInOrder(reached, index);
    }
  }
  return reached;
}

/** Listing moves is most of what the lab does, and a `Set` that is then sorted takes several times as long. */
function addInOrder(sorted: number[], index: number): void {
  let place = sorted.length;
  while (place > 0 && (sorted[place - 1] as number) > index) place -= 1;
  if (place > 0 && sorted[place - 1] === index) return;
  for (let last = sorted.length; last > place; last -= 1) sorted[last] = sorted[last - 1] as number;
  sorted[place] = index;
}
