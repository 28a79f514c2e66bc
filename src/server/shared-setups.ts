import { LRUCache } from "lru-cache";
import { MEGABYTE } from "../engine/limits.ts";
import type { StoredGame } from "../store/games.ts";

/** A setup this large is a club's own. */
export const LARGE_SETUP = MEGABYTE / 4;

const parts = new LRUCache<string, object>({
  max: 1000,
  maxSize: 2 * MEGABYTE,
  sizeCalculation: (_part, text) => text.length,
});

/**
 * Most games are on a shipped map and pack, which are most of their memory and never change, so they share one copy.
 * Its `size` is then that of the parts which no game had before it.
 */
export function withSharedSetup(stored: StoredGame): StoredGame {
  if ((stored.size ?? 0) > LARGE_SETUP) return stored;
  const setup: Record<string, unknown> = { ...stored.setup };
  let size = 1;
  for (const [name, part] of Object.entries(setup)) {
    if (typeof part !== "object" || part === null) continue;
    const text = JSON.stringify(part);
    setup[name] = parts.get(text) ?? part;
    if (setup[name] !== part) continue;
    parts.set(text, part);
    size += text.length;
  }
  return { ...stored, setup: setup as StoredGame["setup"], size };
}
