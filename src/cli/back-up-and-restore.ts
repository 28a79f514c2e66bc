import { existsSync, readdirSync, renameSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Speaker } from "../messages/speaker.ts";
import { BadBackup, type Contents } from "../store/backup/format.ts";
import { holdingsOf, type Holdings } from "../store/backup/holdings.ts";
import { backupFolder, backupName, EXTENSION, unusedName } from "../store/backup/names.ts";
import { NotEmpty, restore, unpackBackup, type Keep, type Unpacked } from "../store/backup/restore.ts";
import { writeBackup } from "../store/backup/write.ts";
import { TooNew } from "../store/faults.ts";
import { sqliteFile } from "../store/sqlite.ts";
import type { BackupOptions } from "./backup.ts";
import { EXIT_REFUSED, EXIT_UNREADABLE, Failure } from "./failure.ts";
import { lacksSqlite, placeOf, troubleAt, type Place } from "./place.ts";

export async function backUp(given: string | undefined, options: BackupOptions, speaker: Speaker): Promise<void> {
  const place = placeOf(options.data, speaker);
  const named = resolve(given ?? ".");
  const isFolder = existsSync(named) ? statSync(named).isDirectory() : /[/\\]$/.test(given ?? "");
  const file = isFolder ? unusedName(join(named, backupName("warroom", Date.now()))) : named;
  if (file.startsWith(sqliteFile(resolve(options.data))))
    throw new Failure(speaker.t("cli.backup.is-database", { file }), EXIT_REFUSED);
  if (existsSync(file) && !options.replace) throw new Failure(speaker.t("cli.backup.exists", { file }), EXIT_REFUSED);

  async function nameFor(holdings: Holdings): Promise<string> {
    if (!existsSync(file) || !(await hasLastCopy(file, holdings))) return file;
    const aside = unusedName(file);
    renameSync(file, aside);
    console.log(speaker.t("cli.backup.set-aside", { file, aside }));
    return file;
  }

  const database = await place.connect("back-up").catch((error) => Promise.reject(troubleAt(place, error, speaker)));
  const { games } = await writeBackup(database, file, new Date().toISOString(), { nameFor })
    .catch((error: unknown) => Promise.reject(troubleWriting(place, file, error, speaker)))
    .finally(() => database.close());
  console.log(speaker.t("cli.backup.done", { games, place: place.name, file }));
}

/** Whether a backup has anything that is neither in the one that is to take its place, nor in another beside it. */
async function hasLastCopy(file: string, next: Holdings): Promise<boolean> {
  const earlier = await holdingsOf(file);
  if (typeof earlier !== "object") return earlier === "too-new";
  const others: Holdings[] = [];
  for (const name of readdirSync(dirname(file)).filter((each) => each.endsWith(EXTENSION) && each !== basename(file))) {
    if (!next.lossSince(earlier, others)) break;
    const other = await holdingsOf(join(dirname(file), name)).catch(() => undefined);
    if (typeof other === "object") others.push(other);
  }
  return next.lossSince(earlier, others) !== undefined;
}

export async function restoreFrom(given: string, options: BackupOptions, speaker: Speaker): Promise<void> {
  const place = placeOf(options.data, speaker);
  const unpacked = await unpack(resolve(given), options.game, speaker);
  const { game, games } = unpacked;
  const file = unusedName(join(backupFolder(resolve(options.data)), backupName("before-restore", Date.now())));
  let kept: Contents | undefined;

  const keep: Keep = async (replaced) => {
    const writing = writeBackup(replaced, file, new Date().toISOString(), { game });
    kept = await writing.catch((error: unknown) => Promise.reject(troubleWriting(place, file, error, speaker)));
  };

  try {
    if (game !== undefined && games === 0)
      throw new Failure(speaker.t("cli.restore.no-such-game", { file: resolve(given), game }), EXIT_REFUSED);
    const target = await place.connect("restore");
    const { doubted } = await restore(unpacked, target, options.replace ? keep : undefined).finally(() =>
      target.close(),
    );
    const times = new Intl.DateTimeFormat(speaker.language, { dateStyle: "long", timeStyle: "short" });
    if (kept) console.log(speaker.t("cli.restore.kept", { games: kept.games, file }));
    console.log(
      speaker.t("cli.restore.done", { games, place: place.name, when: times.format(new Date(unpacked.madeAt)) }),
    );
    console.log(speaker.t(doubted > 0 ? "cli.restore.links-doubted" : "cli.restore.links-kept", { games: doubted }));
  } catch (error) {
    if (!(error instanceof NotEmpty)) throw troubleAt(place, error, speaker);
    const key = game === undefined ? "cli.restore.not-empty" : "cli.restore.game-is-there";
    throw new Failure(speaker.t(key, { games: error.games, place: place.name }), EXIT_REFUSED);
  } finally {
    await unpacked.database.close();
  }
}

function troubleWriting(place: Place, file: string, error: unknown, speaker: Speaker): Failure {
  if (!isFileFault(error)) return troubleAt(place, error, speaker);
  return new Failure(speaker.t("cli.backup.cannot-write", { file, cause: error.code }), EXIT_REFUSED);
}

async function unpack(file: string, game: string | undefined, speaker: Speaker): Promise<Unpacked> {
  try {
    return await unpackBackup(file, game);
  } catch (error) {
    if (lacksSqlite(error)) throw new Failure(speaker.t("cli.no-sqlite"), EXIT_REFUSED);
    const cause = isFileFault(error) ? error.code : (error as Error).message;
    const { why, line } = error instanceof BadBackup ? error : { why: undefined, line: 0 };
    const key = `cli.restore.${why ?? (error instanceof TooNew ? "too-new" : "cannot-read")}` as const;
    throw new Failure(
      `${speaker.t(key, { file, line, cause })} ${speaker.t("cli.restore.untouched")}`,
      EXIT_UNREADABLE,
    );
  }
}

function isFileFault(error: unknown): error is { code: string } {
  return error instanceof Error && "syscall" in error;
}
