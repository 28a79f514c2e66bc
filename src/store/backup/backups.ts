import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Database } from "../database.ts";
import { sweep } from "../removal.ts";
import { Catalogue, type Copy } from "./catalogue.ts";
import { DailyBackups } from "./daily.ts";
import { backupFolder, backupName, unusedName } from "./names.ts";
import { restore, type Keep } from "./restore.ts";
import { countGames, unpackBackup } from "./unpack.ts";
import { writeBackup } from "./write.ts";

export const DELETED_KEPT_DAYS = 30;
const DAY_MS = 24 * 60 * 60_000;
const DELETED = /^deleted-\d{4}-\d\d-\d\d-\d{6}(_\d+)?\.jsonl\.gz$/;
/** Each of these has its games as they were at the last. */
const LAST_WORD = /^(deleted|before-restore)-/;

/** A running server's folder of backups, whose long works take their turns. */
export class Backups {
  readonly folder: string;
  private readonly catalogue: Catalogue;
  private queue: Promise<unknown> = Promise.resolve();
  private daily?: DailyBackups;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly database: Database,
    private readonly data: string,
    private readonly report: (fault: unknown) => void,
    private readonly clock: () => number = Date.now,
  ) {
    this.folder = backupFolder(data);
    this.catalogue = new Catalogue(this.folder);
  }

  /** Only SQLite is backed up each day: PostgreSQL may have many servers, and has a scheduler for it. */
  start({ daily }: { daily: boolean }): void {
    void this.tidy();
    this.timer = setInterval(() => void this.tidy(), DAY_MS / 24).unref();
    if (daily)
      this.daily = new DailyBackups(this.data, this.report, this.clock, (work) =>
        this.inTurn(() => work(this.database)),
      );
    this.daily?.start();
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.daily?.stop();
    await this.queue;
  }

  /** Finishes any erasing that was cut short, and lets old copies of deleted games go. A failure waits for the next time. */
  tidy(): Promise<void> {
    return this.inTurn(async () => {
      await sweep(this.database);
      const oldest = backupName("deleted", this.clock() - DELETED_KEPT_DAYS * DAY_MS);
      for (const name of await readdir(this.folder))
        if (DELETED.test(name) && name < oldest) await rm(join(this.folder, name), { force: true });
    }).catch(() => {});
  }

  /** A copy that cannot be made does not stop the deleting, which may be how the host makes room. */
  beforeDeleting(game: string, remove: () => Promise<void>): Promise<void> {
    return this.inTurn(() => this.keeper("deleted", game)(this.database).catch(this.report).then(remove));
  }

  copies(): Promise<Copy[]> {
    return this.catalogue.copies();
  }

  /** Leaves every other game be, and keeps a copy of what it replaces. False if no such file has the game. */
  bringBack(game: string, file: string): Promise<boolean> {
    return this.inTurn(async () => {
      const copies = (await this.copies()).filter((copy) => copy.game.id === game);
      if (!copies.some((copy) => copy.file === file)) return false;
      const backup = await unpackBackup(join(this.folder, file), game);
      const last = copies.find((copy) => LAST_WORD.test(copy.file))?.file;
      const isNeeded = last !== undefined && last !== file && (await countGames(this.database.db, game)) === 0;
      const lastSeen = isNeeded ? await unpackBackup(join(this.folder, last), game).catch(() => undefined) : undefined;
      try {
        await restore(backup, this.database, this.keeper("before-restore", game), { lastSeen, now: this.clock() });
        return true;
      } finally {
        await Promise.all([backup.database.close(), lastSeen?.database.close()]);
      }
    });
  }

  private keeper(kind: string, game: string): Keep {
    const file = unusedName(join(this.folder, backupName(kind, this.clock())));
    return async (database) => void (await writeBackup(database, file, new Date(this.clock()).toISOString(), { game }));
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }
}
