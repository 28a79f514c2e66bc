import { Kysely, PostgresDialect, sql } from "kysely";
import type { Database, Db, Hear, News, Row } from "../database.ts";
import { BULKY, untyped, type Bulky } from "../removal.ts";
import { CHANNEL, Listener, payloadOf } from "./listener.ts";
import { makePool } from "./pool.ts";

const ROWS_AT_ONCE = 50;
const GIVE_WAY_MS = 500;
const TRIES_TO_LOCK = 120;
/** A lock was waited for too long, or in a deadlock. */
const IN_THE_WAY = ["55P03", "40P01"];

/** The database would refuse some of what players write. */
export class WrongEncoding extends Error {}

/** A `patient` connection is for work that may take minutes. */
export async function connectPostgres(url: string, { patient = false } = {}): Promise<Database> {
  const database = new PostgresDatabase(url, patient);
  try {
    const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(database.db);
    const encoding = rows[0]?.server_encoding;
    // SQL_ASCII keeps whatever bytes it is given.
    if (encoding !== "UTF8" && encoding !== "SQL_ASCII") throw new WrongEncoding(encoding);
  } catch (error) {
    await database.close();
    throw error;
  }
  return database;
}

class PostgresDatabase implements Database {
  readonly db: Db;
  private readonly listeners: Listener[] = [];

  constructor(
    private readonly url: string,
    patient: boolean,
  ) {
    this.db = new Kysely({ dialect: new PostgresDialect({ pool: makePool(url, patient) }) });
  }

  async tell(transaction: Db, news: readonly News[] | "everything"): Promise<void> {
    const payloads = news === "everything" ? [""] : news.map(payloadOf);
    await sql`select pg_notify(${CHANNEL}, payload) from unnest(${payloads}::text[]) payload`.execute(transaction);
  }

  listen(hear: Hear): void {
    this.listeners.push(new Listener(this.url, hear));
  }

  /** Its files are its own affair: it reuses the room of deleted rows as it goes. */
  async scrub(): Promise<void> {}

  atOneMoment<Result>(read: (transaction: Db) => Promise<Result>): Promise<Result> {
    return this.db.transaction().setIsolationLevel("repeatable read").setAccessMode("read only").execute(read);
  }

  async *rows(transaction: Db, table: string, only: Row = {}): AsyncIterable<Row> {
    const query = untyped(transaction)
      .selectFrom(table)
      .selectAll()
      .where((where) => where.and(only));
    const atOnce = BULKY[table as Bulky]?.atOnce ?? ROWS_AT_ONCE;
    await sql`declare reading no scroll cursor for ${query}`.execute(transaction);
    for (;;) {
      const { rows } = await sql<Row>`fetch ${sql.lit(atOnce)} from reading`.execute(transaction);
      if (rows.length === 0) break;
      yield* rows;
    }
    await sql`close reading`.execute(transaction);
  }

  /**
   * Every action starts with `entries`, so taking that first holds most writers at the door. One that has come in by
   * another table may be waiting for us in turn, so we give way before PostgreSQL would call it a deadlock and fail one.
   */
  async lock(transaction: Db, tables: readonly string[]): Promise<void> {
    const inOrder = [...new Set(["entries", ...tables])].map((table) => sql.table(table));
    await sql`set local lock_timeout = ${sql.lit(GIVE_WAY_MS)}`.execute(transaction);
    await sql`savepoint locking`.execute(transaction);
    for (let tries = 1; ; tries += 1) {
      try {
        await sql`lock table ${sql.join(inOrder)} in exclusive mode`.execute(transaction);
        break;
      } catch (error) {
        if (!IN_THE_WAY.includes((error as { code: string }).code) || tries === TRIES_TO_LOCK) throw error;
        await sql`rollback to savepoint locking`.execute(transaction);
      }
    }
    await sql`set local lock_timeout = 0`.execute(transaction);
  }

  async close(): Promise<void> {
    await Promise.all([...this.listeners.splice(0).map((listener) => listener.close()), this.db.destroy()]);
  }
}
