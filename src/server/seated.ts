import { viewOf } from "../engine/game.ts";
import type { ClubGame } from "../club/game.ts";
import { clip } from "../engine/malformed.ts";
import { refuse, Refused } from "../engine/phrase.ts";
import { REFEREE, type PlayerId, type Seat } from "../engine/seat.ts";

export function seatsOf(game: ClubGame): readonly Seat[] {
  return game.rules.seats(viewOf(game, REFEREE));
}

export function refuseUnlessSeated(game: ClubGame, player: PlayerId): void {
  if (!seatsOf(game).some(({ id }) => id === player)) throw new Refused(refuse("no-such-player", { id: clip(player) }));
}
