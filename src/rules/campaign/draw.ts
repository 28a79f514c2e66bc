import { malformed } from "../../engine/malformed.ts";

export function mustFit(players: number, most: number): void {
  if (players < 2 || players > most) throw malformed("", "player-count", { most, found: players });
}

export function mustHaveRoom(players: readonly { start?: string }[]): void {
  const room = players.filter(({ start }) => start !== undefined).length;
  if (room < players.length) throw malformed("map", "too-few-starts", { room, players: players.length });
}
