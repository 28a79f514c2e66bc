import type { Entry } from "../engine/log.ts";
import type { Db } from "./database.ts";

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
