import { sql } from "kysely";
import type { Entry } from "../engine/log.ts";
import type { Db } from "./database.ts";
import { Damaged } from "./faults.ts";
import type { RequestKey } from "./games.ts";
import { prepared } from "./prepared.ts";
import { standAside } from "./stand-aside.ts";
import type { Tables } from "./tables.ts";

/** About a millisecond's worth. */
const ENTRIES_A_PAGE = 200;

export type EntryRow = Tables["entries"];

export function entryRow(game: string, entry: Entry, request?: RequestKey): EntryRow {
  return {
    game,
    seq: entry.seq,
    entry: JSON.stringify(entry),
    request_seat: request?.seat ?? null,
    request_key: request?.key ?? null,
    request_hash: request?.hash ?? null,
  };
}

/** Stores the entries that follow `after`, each of which may be JSON already. */
export async function addEntries(db: Db, game: string, after: number, log: readonly (Entry | string)[]): Promise<void> {
  const rows = log.map((entry, index) =>
    typeof entry === "string" ? { game, seq: after + index + 1, entry } : entryRow(game, entry),
  );
  if (rows.length > 0) await db.insertInto("entries").values(rows).execute();
}

/** The entries that follow `after`. One that is missing or unreadable throws {@link Damaged}. */
export function entriesOf(game: string, after: number, texts: readonly string[]): Entry[] {
  return texts.map((text, index) => {
    const seq = after + index + 1;
    const entry = readEntry(text);
    if (entry?.seq !== seq) throw new Damaged(game, seq);
    return entry;
  });
}

/** Reads a page at a time, with other requests let in between. */
export async function readLog(db: Db, game: string, after: number, upTo = Infinity): Promise<Entry[]> {
  const log: Entry[] = [];
  for (let from = after; from < upTo; from = after + log.length) {
    if (from > after) await standAside();
    const { rows } = await selectPage(db, { game, after: from, most: Math.min(ENTRIES_A_PAGE, upTo - from) });
    const texts = rows.map(({ entry }) => entry);
    log.push(...entriesOf(game, from, texts));
    if (rows.length < ENTRIES_A_PAGE) break;
  }
  if (upTo < Infinity && after + log.length < upTo) throw new Damaged(game, after + log.length + 1);
  return log;
}

const selectPage = prepared((db, { game, after, most }: { game: string; after: number; most: number }) =>
  db.selectFrom("entries").select("entry").where("game", "=", game).where("seq", ">", after).orderBy("seq").limit(most),
);

export function readEntry(text: string): Entry | undefined {
  try {
    const entry: Entry = JSON.parse(text);
    const { action, actor, facts, dice } = entry;
    return action.type && actor.role && facts.every(({ type }) => type) && Array.isArray(dice) ? entry : undefined;
  } catch {
    return undefined;
  }
}

/** Adds nothing if the place or the request's key is taken, or the game has been deleted or restored. */
export const insertEntry = prepared((db, row: EntryRow & { restored: string }) => {
  const columns = ["game", "seq", "entry", "request_seat", "request_key", "request_hash"] as const;
  const ofGame = db
    .selectFrom("games")
    .select(columns.map((column) => sql.val(row[column]).as(column)))
    .where("id", "=", row.game)
    .where("restored", "=", row.restored);
  return db
    .insertInto("entries")
    .columns(columns)
    .expression(ofGame)
    .onConflict((conflict) => conflict.doNothing());
});

/** No row if the game is gone, and one with no entry if nothing is new. */
export const selectSince = prepared((db, { game, after }: { game: string; after: number }) =>
  db
    .selectFrom("games")
    .leftJoin("entries", (join) => join.onRef("game", "=", "id").on("seq", ">", after))
    .select(["restored", "entry"])
    .where("id", "=", game)
    .orderBy("seq"),
);

export const selectRequest = prepared((db, { game, seat, key }: { game: string } & RequestKey) =>
  db
    .selectFrom("entries")
    .select(["seq", "request_hash as hash"])
    .where((where) => where.and({ game, request_seat: seat, request_key: key })),
);
