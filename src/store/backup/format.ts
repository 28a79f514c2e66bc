import { z } from "zod";
import type { Row } from "../database.ts";

// A backup is gzipped lines of JSON: a head, a line for each row, and an end that holds the hash of all before it.

export const BACKUP_FORMAT = "warroom-backup/1";

export const Head = z.object({
  format: z.string(),
  madeAt: z.iso.datetime(),
  /** The last migration of its tables. */
  schema: z.string(),
  /** Set on a copy of one game alone. */
  game: z.string().optional(),
});
export type Head = z.infer<typeof Head>;

const Cell = z.union([
  z.string(),
  z.number(),
  z.null(),
  z.object({ base64: z.string() }).transform(({ base64 }) => Buffer.from(base64, "base64")),
]);

export const Line = z.union([
  z.object({ table: z.string(), row: z.record(z.string(), Cell) }),
  z.object({ sha256: z.string() }),
]);

export function rowLine(table: string, row: Row): string {
  const cells = Object.entries(row).map(([column, cell]) => [
    column,
    Buffer.isBuffer(cell) ? { base64: cell.toString("base64") } : cell,
  ]);
  return JSON.stringify({ table, row: Object.fromEntries(cells) });
}

/** What a backup or a database holds, for people to recognise it by. */
export interface Contents {
  readonly games: number;
  readonly madeAt: string;
}

export class BadBackup extends Error {
  constructor(
    readonly why: "not-a-backup" | "a-record" | "a-database" | "cut-short" | "damaged",
    readonly line = 0,
  ) {
    super(`${why} at line ${line}`);
  }
}
