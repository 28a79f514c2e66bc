import { sql, type Kysely, type Migration } from "kysely";
import type { Move } from "../engine/move.ts";
import type { Tables } from "./tables.ts";

export interface OrderTables {
  queued_orders: { game: string; player: string; orders: string };
  /** The timekeeper last looked at entry `seen`, and found nothing to do before `wake_at`. */
  watched_games: { game: string; seen: number | null; wake_at: string | null };
}

export const ORDER_MIGRATION: Migration = {
  async up(db) {
    await db.schema
      .createTable("queued_orders")
      .addColumn("game", "text", (column) => column.notNull().references("games.id").onDelete("cascade"))
      .addColumn("player", "text", (column) => column.notNull())
      .addColumn("orders", "text", (column) => column.notNull())
      .addPrimaryKeyConstraint("queued_orders_by_player", ["game", "player"])
      .execute();
    await db.schema
      .createTable("watched_games")
      .addColumn("game", "text", (column) => column.primaryKey().references("games.id").onDelete("cascade"))
      .execute();
  },
};

interface Reached {
  readonly game: string;
  readonly version: number;
}

const LAST_ENTRY = sql<number>`(select coalesce(max(seq), 0) from entries where entries.game = watched_games.game)`;

/** What the server is to do by itself. Queued orders are private, so they stay out of the log until played. */
export class OrderStore {
  constructor(private readonly db: Kysely<Tables>) {}

  async queued(game: string, player: string): Promise<Move[]> {
    const query = this.db.selectFrom("queued_orders").select("orders").where("game", "=", game);
    const row = await query.where("player", "=", player).executeTakeFirst();
    return row ? JSON.parse(row.orders) : [];
  }

  /** The players who have any. */
  async queuers(game: string): Promise<string[]> {
    const query = this.db.selectFrom("queued_orders").select("player").where("game", "=", game);
    return (await query.where("orders", "!=", "[]").execute()).map(({ player }) => player);
  }

  async queue(game: string, player: string, moves: readonly Move[]): Promise<void> {
    const orders = JSON.stringify(moves);
    const insert = this.db.insertInto("queued_orders").values({ game, player, orders });
    await insert.onConflict((conflict) => conflict.columns(["game", "player"]).doUpdateSet({ orders })).execute();
    if (moves.length > 0)
      await this.db.updateTable("watched_games").set({ seen: null }).where("game", "=", game).execute();
  }

  /** Marks a game as one that the timekeeper of every server looks after. */
  async watch(game: string): Promise<void> {
    await this.db
      .insertInto("watched_games")
      .values({ game })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** Every watched game, and how far it has got. */
  watched(): Promise<Reached[]> {
    return this.selectVersions().execute();
  }

  /** The watched games that have changed since they were looked at, or whose time has come. */
  due(now: string): Promise<Reached[]> {
    return this.selectVersions()
      .where((is) => is.or([is("seen", "is", null), is("seen", "<", LAST_ENTRY), is("wake_at", "<=", now)]))
      .execute();
  }

  async lookedAt(game: string, seen: number, wakeAt: string | undefined): Promise<void> {
    const query = this.db.updateTable("watched_games").set({ seen, wake_at: wakeAt ?? null });
    await query.where("game", "=", game).execute();
  }

  async watchesAny(): Promise<boolean> {
    return (await this.db.selectFrom("watched_games").select("game").limit(1).execute()).length > 0;
  }

  private selectVersions() {
    return this.db.selectFrom("watched_games").select(["game", LAST_ENTRY.as("version")]);
  }
}
