import { LRUCache } from "lru-cache";
import { viewOf } from "../engine/game.ts";
import type { ClubGame } from "../club/game.ts";
import type { Viewer } from "../engine/seat.ts";

export const JSON_TYPE = "application/json; charset=utf-8";

/** A snapshot as a server-sent event, and as the JSON inside it. They share their bytes. */
interface Encoded {
  readonly event: Buffer;
  readonly json: Buffer;
}

/** A change's answer and events go out within moments of each other, so only the latest are kept. */
const made = new LRUCache<ClubGame, Map<string, Encoded>>({ max: 64 });

/** A viewer's snapshot, worked out once for each seat, and once for all from whom nothing is hidden. */
export function encodeSnapshot(game: ClubGame, viewer: Viewer): Encoded {
  const seat = viewer.role === "player" ? `player/${viewer.player}` : viewer.role;
  const view = viewOf(game, viewer);
  const key = view === game.state ? "everything" : seat;
  const all = made.get(game) ?? new Map<string, Encoded>();
  const kept = all.get(key);
  if (kept) return kept;
  const { version, club, rules } = game;
  const head = `id: ${version}\ndata: `;
  const event = Buffer.from(`${head}${JSON.stringify({ version, position: rules.makePosition(view), club })}\n\n`);
  const encoded = { event, json: event.subarray(head.length, -2) };
  made.set(game, all.set(key, encoded));
  return encoded;
}
