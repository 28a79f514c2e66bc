import type { Entry } from "../engine/log.ts";
import type { GameStore, StoredGame } from "../store/games.ts";
import type { OpenGame } from "./open-games.ts";
import { pacer } from "./paced.ts";

/**
 * Keeps notes on each open game's log, and reads only what is new to bring them up to date. Ask in the game's turn.
 * A game that is restored is opened afresh, so its notes start again.
 */
export function followLog<Notes>(
  games: GameStore,
  blank: () => Notes,
  note: (notes: Notes, entry: Entry, open: OpenGame) => void,
): (open: OpenGame) => Promise<Notes> {
  const kept = new WeakMap<StoredGame, { version: number; readonly notes: Notes }>();
  return async (open) => {
    const { stored, game } = open;
    const read = kept.get(stored) ?? { version: 0, notes: blank() };
    const pause = pacer();
    for (const entry of await games.log(stored.id, read.version, game.version)) {
      note(read.notes, entry, open);
      read.version = entry.seq;
      await pause();
    }
    kept.set(stored, read);
    return read.notes;
  };
}
