import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { clip } from "../engine/malformed.ts";
import type { Speaker } from "../messages/speaker.ts";
import { NothingStored } from "../store/backup/write.ts";
import type { Database } from "../store/database.ts";
import { TooNew, Unavailable } from "../store/faults.ts";
import { connectPostgres, WrongEncoding } from "../store/postgres/index.ts";
import { connectSqlite, sqliteFile } from "../store/sqlite.ts";
import { EXIT_REFUSED, EXIT_UNREADABLE, Failure } from "./failure.ts";

/** Where the games are kept: in PostgreSQL if `DATABASE_URL` is set, and otherwise in the data folder. */
export interface Place {
  /** Safe to print. */
  readonly name: string;
  /** Set for SQLite. */
  readonly folder?: string;
  connect(purpose: "serve" | "back-up" | "restore"): Promise<Database>;
}

export function placeOf(data: string, speaker: Speaker): Place {
  const url = process.env.DATABASE_URL?.trim();
  if (url) {
    const name = `PostgreSQL (${withoutSecrets(url, speaker)})`;
    return { name, connect: (purpose) => connectPostgres(url, { patient: purpose !== "serve" }) };
  }
  const folder = resolve(data);
  return {
    name: folder,
    folder,
    async connect(purpose) {
      const readonly = purpose === "back-up";
      if (readonly && !existsSync(sqliteFile(folder))) throw new NothingStored();
      return connectSqlite(folder, { readonly });
    },
  };
}

function withoutSecrets(url: string, speaker: Speaker): string {
  // A socket's address has a user and no host, which only PostgreSQL takes for a URL.
  const parsed = [url, url.replace("@/", "@localhost/")].find((each) => URL.canParse(each));
  const { protocol = "", host = "", pathname = "" } = parsed ? new URL(parsed) : {};
  // An @ after the host is the end of a password with a / or a # in it, whose start was taken for the host.
  if (!/^postgres(ql)?:$/.test(protocol) || /^[^/]*\/\/[^/?#]*(\/[^?]*|#.*)@/.test(url))
    throw new Failure(speaker.t("cli.storage.bad-url"), EXIT_UNREADABLE);
  return clip(host + pathname);
}

/** Why the place cannot be used, for the host to read. */
export function troubleAt({ name: place }: Place, error: unknown, speaker: Speaker): Failure {
  if (error instanceof Failure) return error;
  const say = (key: Parameters<Speaker["t"]>[0]) =>
    new Failure(speaker.t(key, { place, folder: place, cause: (error as Error).message }), EXIT_REFUSED);
  if (lacksSqlite(error)) return say("cli.no-sqlite");
  if (error instanceof NothingStored) return say("cli.storage.nothing");
  if (error instanceof TooNew) return say("cli.storage.too-new");
  if (error instanceof WrongEncoding) return say("cli.storage.encoding");
  if (error instanceof Unavailable && error.why !== "away") return say(`cli.storage.${error.why}`);
  return say("cli.serve.cannot-open");
}

/** SQLite's compiled half was never made, as when npm ran no install scripts, or was made for another Node. */
export function lacksSqlite(error: unknown): boolean {
  const { code, message = "" } = error as NodeJS.ErrnoException;
  return code === "ERR_DLOPEN_FAILED" || message.startsWith("Could not locate the bindings file");
}
