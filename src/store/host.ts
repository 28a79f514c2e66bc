import type { Kysely } from "kysely";
import type { Tables } from "./tables.ts";

/** When any server last knew itself to be on. Deadlines get back the time that passed after it. */
export const ALIVE_SETTING = "alive-at";
/** Set once keys have been forgotten, so that no backup brings one back. */
export const KEYS_FORGOTTEN_SETTING = "keys-forgotten";

/** What belongs to the server and not to any game. */
export class HostStore {
  private readonly unstoredKeys = new Set<string>();

  constructor(private readonly db: Kysely<Tables>) {}

  async hasKey(hash: string): Promise<boolean> {
    if (this.unstoredKeys.has(hash)) return true;
    return (await this.db.selectFrom("host_keys").selectAll().where("hash", "=", hash).execute()).length > 0;
  }

  /** If it cannot be stored this fails, but the key works until the process ends. */
  async addKey(hash: string): Promise<void> {
    this.unstoredKeys.add(hash);
    await this.db.insertInto("host_keys").values({ hash }).execute();
    this.unstoredKeys.delete(hash);
  }

  /** Fails if nothing can be stored, and otherwise leaves things as they were. */
  async tryWriting(): Promise<void> {
    await this.lease("trial", "", "", "");
    await this.release("trial", "");
  }

  async forgetKeys(): Promise<void> {
    await this.set(KEYS_FORGOTTEN_SETTING, "yes");
    await this.db.deleteFrom("host_keys").execute();
  }

  async setting(name: string): Promise<string | undefined> {
    return (await this.db.selectFrom("settings").select("value").where("name", "=", name).executeTakeFirst())?.value;
  }

  async set(name: string, value: string | undefined): Promise<void> {
    if (value === undefined) {
      await this.db.deleteFrom("settings").where("name", "=", name).execute();
      return;
    }
    const insert = this.db.insertInto("settings").values({ name, value });
    await insert.onConflict((conflict) => conflict.column("name").doUpdateSet({ value })).execute();
  }

  /** Does nothing if someone else has changed the setting since it read `was`. */
  async move(name: string, was: string | undefined, value: string): Promise<void> {
    const insert = this.db.insertInto("settings").values({ name, value });
    await insert
      .onConflict((conflict) =>
        conflict
          .column("name")
          .doUpdateSet({ value })
          .where("settings.value", "=", was ?? null),
      )
      .execute();
  }

  /** Takes or renews a job that only one server may do. False while another has it. */
  async lease(name: string, holder: string, now: string, until: string): Promise<boolean> {
    const taken = await this.db
      .insertInto("leases")
      .values({ name, holder, ends_at: until })
      .onConflict((conflict) =>
        conflict
          .column("name")
          .doUpdateSet({ holder, ends_at: until })
          .where((is) => is.or([is("leases.holder", "=", holder), is("leases.ends_at", "<=", now)])),
      )
      .returning("name")
      .execute();
    return taken.length > 0;
  }

  async release(name: string, holder: string): Promise<void> {
    await this.db.deleteFrom("leases").where("name", "=", name).where("holder", "=", holder).execute();
  }
}
