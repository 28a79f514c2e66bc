import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import type { GameSummary } from "../../api/answers.ts";
import type { Copy as CopyOf } from "../../api/backups.ts";
import { readEntry } from "../entries.ts";
import { STANDING } from "../removal.ts";
import { readBackup } from "./read.ts";

export type Copy = CopyOf & { readonly game: GameSummary };

/** What the files in a folder hold. Each is read once, and only as far as its logs go. */
export class Catalogue {
  private known = new Map<string, Promise<Copy[]>>();

  constructor(private readonly folder: string) {}

  /** Newest first. A file that is no backup has none. */
  async copies(): Promise<Copy[]> {
    const names = await readdir(this.folder).catch(() => []);
    const [known, all] = [new Map<string, Promise<Copy[]>>(), [] as Copy[]];
    for (const name of names.filter((each) => /\.(gz|jsonl)$/.test(each))) {
      const { mtimeMs, size } = (await stat(join(this.folder, name)).catch(() => undefined)) ?? {};
      const stamp = `${name} ${mtimeMs} ${size}`;
      const copies = this.known.get(stamp) ?? copiesIn(this.folder, name).catch(() => []);
      known.set(stamp, copies);
      all.push(...(await copies));
    }
    this.known = known;
    return all.sort((one, other) => other.madeAt.localeCompare(one.madeAt) || other.version - one.version);
  }
}

function copiesIn(folder: string, file: string): Promise<Copy[]> {
  return readBackup(join(folder, file), async ({ madeAt }, rows) => {
    const found = new Map<unknown, { game: GameSummary; version: number; round: number; readable: number }>();
    for await (const { table, row } of rows) {
      if (table !== "games" && table !== "entries") break;
      if (table === "games" && row.demo === STANDING.real) {
        const game = { id: row.id, rules: row.rules, title: row.title ?? undefined, createdAt: row.created_at };
        found.set(row.id, { game: game as GameSummary, version: 0, round: 1, readable: 0 });
      }
      const copy = found.get(row.game);
      if (!copy) continue;
      const entry = readEntry(String(row.entry));
      if (entry?.seq === row.seq) copy.readable += 1;
      if (Number(row.seq) > copy.version) Object.assign(copy, { version: row.seq, round: entry?.round ?? copy.round });
    }
    return Array.from(found.values(), ({ readable, ...copy }) => {
      return { ...copy, file, madeAt, damaged: readable < copy.version };
    });
  });
}
