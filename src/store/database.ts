import type { Kysely } from "kysely";
import type { Tables } from "./tables.ts";

export type Db = Kysely<Tables>;
export type Row = Record<string, string | number | Buffer | null>;

/** A game has changed. With no version, it is gone. */
export interface News {
  readonly game: string;
  readonly version?: number;
}

/** With no news, any game may have changed. */
export type Hear = (news?: News) => void;

/** All that differs between SQLite and PostgreSQL. */
export interface Database {
  readonly db: Db;
  /** Lets every process hear the news, or of a change to everything, if and when the transaction commits. */
  tell(transaction: Db, news: readonly News[] | "everything"): Promise<void>;
  /** Hears of other processes' changes, until the database is closed. */
  listen(hear: Hear): void;
  /** Wipes what deleted rows have left in the files, as far as the database allows. `thorough` reads them all. */
  scrub(thorough: boolean): Promise<void>;
  /** Reads everything as it was at one moment, and holds up no writer. */
  atOneMoment<Result>(read: (transaction: Db) => Promise<Result>): Promise<Result>;
  /** A table's rows, or those with the values in `only`, with few in memory at a time. */
  rows(transaction: Db, table: string, only?: Row): AsyncIterable<Row>;
  /** Keeps other writers waiting until the transaction ends. */
  lock(transaction: Db, tables: readonly string[]): Promise<void>;
  close(): Promise<void>;
}
