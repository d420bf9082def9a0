import type { FastifyBaseLogger } from "fastify";
import { Kysely, sql } from "kysely";
import { loggable } from "../loggable.js";
import { unavailable } from "../service-error.js";
import { SettingError } from "../setting-error.js";
import type { Connector } from "./dialects.js";
import { migrate } from "./migrations.js";
import type { Tables } from "./tables.js";

export type Db = Kysely<Tables>;

type Log = Pick<FastifyBaseLogger, "error">;

/** A database that may be down, even at the start. It is migrated when it first answers. */
export class Database {
  readonly #db: Db;
  readonly #connector: Connector;
  readonly #log: Log | undefined;
  #migrating: Promise<void> | undefined;

  /** `log` hears why the start or a check failed, which no request is there to report. */
  static async open(connector: Connector, log?: Log): Promise<Database> {
    const database = new Database(connector, log);
    await database.#migrated().catch(async (error) => {
      if (!(error instanceof SettingError)) return database.#report(error);
      await database.close();
      throw error;
    });
    return database;
  }

  private constructor(connector: Connector, log: Log | undefined) {
    this.#db = new Kysely({ dialect: connector.dialect });
    this.#connector = connector;
    this.#log = log;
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
    try {
      await this.run((db) =>
        Promise.all([sql`select 1`.execute(db), this.#connector.checkSpace?.()]),
      );
    } catch (error) {
      this.#report(error);
      throw error;
    }
  }

  async close(): Promise<void> {
    await this.#db.destroy();
    this.#connector.release?.();
  }

  #report(error: unknown): void {
    this.#log?.error({ error: loggable(error) }, "the database is unavailable");
  }

  #migrated(): Promise<void> {
    this.#migrating ??= migrate(this.#db, this.#connector.beginAlone).catch((error) => {
      this.#migrating = undefined;
      throw error;
    });
    return this.#migrating;
  }
}
