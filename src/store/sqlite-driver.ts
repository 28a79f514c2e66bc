import {
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type CompiledQuery,
  type DatabaseConnection,
  type DialectAdapter,
  type Driver,
  type QueryResult,
  type SqliteDatabase,
} from "kysely";
import { setTimeout } from "node:timers/promises";
import { Unavailable } from "./faults.ts";
import { WAIT_FOR_LOCK_MS } from "./sqlite-file.ts";

const ASK_AGAIN_MS = 1;

interface Connection extends SqliteDatabase {
  isInTransaction(): boolean;
}

export class OwnDialect extends SqliteDialect {
  constructor(private readonly database: Connection) {
    super({ database });
  }

  override createDriver(): Driver {
    return new PatientDriver(this.database);
  }

  override createAdapter(): DialectAdapter {
    return new WholeMigrationsAdapter();
  }
}

/** While another process has the write lock, a writer waits without holding the thread or the connection, so reads go on. */
class PatientDriver extends SqliteDriver {
  constructor(private readonly database: Connection) {
    super({ database });
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    return {
      executeQuery: (query) => this.patiently(connection, query),
      streamQuery: (query, size) => connection.streamQuery(query, size),
    };
  }

  private async patiently<Row>(connection: DatabaseConnection, query: CompiledQuery): Promise<QueryResult<Row>> {
    for (const since = performance.now(); ;) {
      try {
        return await connection.executeQuery<Row>(query);
      } catch (fault) {
        const isLocked = fault instanceof Unavailable && fault.why === "away" && !this.database.isInTransaction();
        if (!isLocked || performance.now() - since > WAIT_FOR_LOCK_MS) throw fault;
      }
      await super.releaseConnection();
      await setTimeout(ASK_AGAIN_MS);
      await super.acquireConnection();
    }
  }
}

/** SQLite can roll a migration back, though Kysely does not ask it to. A start that is cut short must not leave half of one. */
class WholeMigrationsAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}
