import { malformed } from "../../engine/malformed.ts";
import { shuffled, type Random } from "../../engine/random.ts";
import type { Ground, Starter } from "../description.ts";

/** Deals the marked starts that are free to the players who have none. */
export function dealStarts<Player extends Starter>(
  { starts = [] }: Pick<Ground, "starts">,
  players: readonly Player[],
  random: Random,
): Player[] {
  const free = shuffled(starts, random).filter((id) => !players.some(({ start }) => start === id));
  return players.map((player) => ({ ...player, start: player.start ?? free.shift() }));
}

export function mustFit(players: number, most: number): void {
  if (players < 2 || players > most) throw malformed("", "player-count", { most, found: players });
}

export function mustHaveRoom(players: readonly { start?: string }[]): void {
  const room = players.filter(({ start }) => start !== undefined).length;
  if (room < players.length) throw malformed("map", "too-few-starts", { room, players: players.length });
}
