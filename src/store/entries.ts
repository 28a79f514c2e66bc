import { sql } from "kysely";
import type { Entry } from "../engine/log.ts";
import type { Db } from "./database.ts";
import { Damaged, unlessDamaged } from "./faults.ts";
import type { RequestKey } from "./games.ts";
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
  const inOrder = db.selectFrom("entries").select("entry").where("game", "=", game).orderBy("seq");
  for (let from = after; from < upTo; from = after + log.length) {
    if (from > after) await standAside();
    const most = Math.min(ENTRIES_A_PAGE, upTo - from);
    const rows = await inOrder.where("seq", ">", from).limit(most).execute();
    const texts = rows.map(({ entry }) => entry);
    log.push(...entriesOf(game, from, texts));
    if (rows.length < ENTRIES_A_PAGE) break;
  }
  if (upTo < Infinity && after + log.length < upTo) throw new Damaged(game, after + log.length + 1);
  return log;
}

export function readEntry(text: string): Entry | undefined {
  return unlessDamaged(() => {
    const entry: Entry = JSON.parse(text);
    const { action, actor, facts, dice } = entry;
    return action.type && actor.role && facts.every(({ type }) => type) && Array.isArray(dice) ? entry : undefined;
  });
}

/** False if the place or the request's key is taken, or the game has been deleted or restored since `restored`. */
export async function insertEntry(db: Db, row: EntryRow, restored: string): Promise<boolean> {
  const { numAffectedRows } = await sql`
    insert into entries (game, seq, entry, request_seat, request_key, request_hash)
    select id, ${row.seq}, ${row.entry}, ${row.request_seat}, ${row.request_key}, ${row.request_hash}
    from games where id = ${row.game} and restored = ${restored}
    on conflict do nothing`.execute(db);
  return Boolean(numAffectedRows);
}

/** The one way in which a stored entry ever changes: a report that is removed or replaced loses its words. */
export class ReportStore {
  constructor(private readonly db: Db) {}

  async empty(game: string, emptied: readonly Entry[]): Promise<void> {
    for (const entry of emptied) {
      const row = this.db.updateTable("entries").where((where) => where.and({ game, seq: entry.seq }));
      await row.set({ entry: JSON.stringify(entry) }).execute();
    }
  }
}
