import type { PlayerId } from "../../engine/seat.ts";
import type { TerritoryId } from "../../maps/territory.ts";
import { playersIn } from "../campaign/roster.ts";
import type { State } from "./state.ts";

export type Assault = "ready" | "spent" | "barred";

export interface HiveStatus {
  readonly territory: TerritoryId;
  readonly owner: PlayerId | null;
  readonly roundsHeld: number;
  readonly roundsToWin: number;
  /** Who has taken it in this round. It is theirs once the round ends. */
  readonly fallenTo: PlayerId | null;
  /** The round at whose end its owner wins, unless it falls. */
  readonly winsAfter: number | null;
  /** Everyone else who is not out. Empty while it is neutral, when entering it is only a claim. */
  readonly rivals: readonly { readonly player: PlayerId; readonly assault: Assault }[];
}

export function assaultOf({ hive }: State, player: PlayerId): Assault {
  if (hive.barred === player) return "barred";
  return hive.assaulted.includes(player) ? "spent" : "ready";
}

export function hiveStatus(state: State): HiveStatus {
  const { owner, roundsHeld } = state.hive;
  const { roundsToWin } = state.land.pack.hive;
  const rivals = owner === null ? [] : playersIn(state).filter((player) => player !== owner);
  const fallenTo = state.gains.find(({ territory }) => territory === state.land.hive)?.player ?? null;
  const cannotWin = owner === null || fallenTo !== null || state.out.includes(owner);
  return {
    territory: state.land.hive,
    owner,
    roundsHeld,
    roundsToWin,
    fallenTo,
    winsAfter: cannotWin ? null : state.round + Math.max(0, roundsToWin - roundsHeld - 1),
    rivals: rivals.map((player) => ({ player, assault: assaultOf(state, player) })),
  };
}
