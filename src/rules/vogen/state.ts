import { known } from "../../engine/known.ts";
import type { PlayerId } from "../../engine/seat.ts";
import type { CampaignPlayer } from "../campaign/pack.ts";
import { findSeat, firstRoster, type Roster } from "../campaign/roster.ts";
import { makeCity, type City } from "./city.ts";
import type { CityBattle } from "./facts.ts";
import type { Setup } from "./setup.ts";

export interface Pin {
  readonly player: PlayerId;
  /** Counts up through the campaign. Starting pins have 0. */
  readonly placed: number;
}

export interface Square {
  /** Two at most, the earlier first. */
  readonly pins: readonly Pin[];
  readonly base: number;
  readonly built: number;
}

/** Nothing in Vogen is secret, so this is every viewer's view too. */
export interface State extends Roster {
  readonly city: City;
  readonly round: number;
  readonly phase: "orders" | "battles" | "over";
  /** This round's order of play. */
  readonly order: readonly PlayerId[];
  /** Those of `order` who have yet to give theirs. */
  readonly waiting: readonly PlayerId[];
  readonly squares: readonly Square[];
  readonly pinsPlaced: number;
  readonly missilesFired: readonly PlayerId[];
  /** The round in which it was toppled. */
  readonly statueFell: number | null;
  readonly battles: readonly CityBattle[];
  readonly winners: readonly PlayerId[];
}

export function start(setup: Setup): State {
  const city = makeCity(setup);
  const order = setup.players.map(({ id }) => id);
  const squares = city.locations.map((location): Square => ({ pins: [], base: location?.forts ?? 0, built: 0 }));
  for (const { id: player, start } of setup.players) {
    const index = city.graph.indexOf.get(start) ?? -1;
    const square = squares[index];
    if (square) squares[index] = { pins: [...square.pins, { player, placed: 0 }], base: square.base, built: 0 };
  }
  return copyOf({
    city,
    ...firstRoster(setup.players),
    round: 1,
    phase: "orders",
    order,
    waiting: order,
    squares,
    pinsPlaced: 0,
    missilesFired: [],
    statueFell: null,
    battles: [],
    winners: [],
  });
}

export type Draft = { -readonly [Field in keyof State]: State[Field] };

/** Spelled out, because a spread gives each copy a new hidden class in V8, which made every rule several times slower. */
export function copyOf(state: State): Draft {
  return {
    city: state.city,
    players: state.players,
    out: state.out,
    withdrawn: state.withdrawn,
    reseated: state.reseated,
    round: state.round,
    phase: state.phase,
    order: state.order,
    waiting: state.waiting,
    squares: state.squares,
    pinsPlaced: state.pinsPlaced,
    missilesFired: state.missilesFired,
    statueFell: state.statueFell,
    battles: state.battles,
    winners: state.winners,
  };
}

export function playerOf(state: State, id: PlayerId): CampaignPlayer {
  return known(findSeat(state, id), id);
}

export function squareAt(state: State, index: number): Square {
  return known(state.squares[index], index);
}

export function hasPin({ pins }: Square, player: PlayerId): boolean {
  return pins.length > 0 && (pins[0]?.player === player || (pins.length > 1 && pins[1]?.player === player));
}

export function squaresPinned({ squares }: State, player: PlayerId): number[] {
  const found = [];
  for (let index = 0; index < squares.length; index += 1)
    if (hasPin(squares[index] as Square, player)) found.push(index);
  return found;
}

export function squaresWhere({ squares }: State, holds: (square: Square) => boolean): number[] {
  const found = [];
  for (let index = 0; index < squares.length; index += 1) if (holds(squares[index] as Square)) found.push(index);
  return found;
}

export function isContested(square: Square): boolean {
  return square.pins.length > 1;
}

export function fortsOn(square: Square): number {
  return square.base + square.built;
}

/** Who may give an order now. */
export function turnOf(state: State): readonly PlayerId[] {
  if (state.phase !== "orders") return [];
  return state.city.options.turnOrder === "arrival" ? state.waiting : state.waiting.slice(0, 1);
}
