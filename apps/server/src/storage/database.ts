import { Kysely, sql } from "kysely";
import { unavailable } from "../service-error.js";
import { SettingError } from "../setting-error.js";
import type { Connector } from "./dialects.js";
import { migrate } from "./migrations.js";
import type { Tables } from "./tables.js";

export type Db = Kysely<Tables>;

/** A database that may be down, even at the start. It is migrated when it first answers. */
export class Database {
  readonly #db: Db;
  readonly #beginAlone: string;
  #migrating: Promise<void> | undefined;

  static async open(connector: Connector): Promise<Database> {
    const database = new Database(connector);
    await database.#migrated().catch((error) => {
      if (error instanceof SettingError) throw error;
    });
    return database;
  }

  private constructor({ dialect, beginAlone }: Connector) {
    this.#db = new Kysely({ dialect });
    this.#beginAlone = beginAlone;
  }

  /** Any failure becomes `unavailable`. */
  async run<Value>(work: (db: Db) => Promise<Value>): Promise<Value> {
    try {
      await this.#migrated();
      return await work(this.#db);
    } catch (error) {
      throw unavailable("database", error);
    }
  }

  /** Start with a write: SQLite does not wait for its lock in a transaction that has read. */
  transaction<Value>(work: (db: Db) => Promise<Value>): Promise<Value> {
    return this.run((db) => db.transaction().execute(work));
  }

  async check(): Promise<void> {
    await this.run((db) => sql`select 1`.execute(db));
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }

  #migrated(): Promise<void> {
    this.#migrating ??= migrate(this.#db, this.#beginAlone).catch((error) => {
      this.#migrating = undefined;
      throw error;
    });
    return this.#migrating;
  }
}
