import type Database from "libsql";
import type { Round, StoredRoom } from "../../rooms/stored-room.js";
import { GroupCommit } from "./commits.js";
import { markAsOurs } from "./schema.js";
import { type Storage, StorageFailure } from "./storage.js";

const SQL = {
  room: `SELECT id, version, round AS number, record, state, resigned, draws, seats, expires_at AS expiresAt
         FROM rooms WHERE id = ?`,
  finishedRound:
    "SELECT number, record, state, resigned FROM finished_rounds WHERE room_id = ? AND number = ?",
  count: "SELECT count(*) AS count FROM rooms",
  add: `INSERT INTO rooms (id, version, round, record, state, resigned, draws, seats, expires_at)
        VALUES (:id, :version, :number, :record, :state, :resigned, :draws, :seats, :expiresAt)`,
  replace: `UPDATE rooms SET version = :version, round = :number, record = :record, state = :state,
              resigned = :resigned, draws = :draws, seats = :seats, expires_at = :expiresAt
            WHERE id = :id AND version = :version - 1`,
  keepRound: `INSERT INTO finished_rounds (room_id, number, record, state, resigned)
              VALUES (:id, :number, :record, :state, :resigned)`,
  removeExpired: `DELETE FROM rooms WHERE id IN (SELECT id FROM rooms WHERE expires_at <= ? LIMIT ?)
                  RETURNING id`,
};

type Row = Omit<StoredRoom, "round" | "seats"> & Round & { readonly seats: string };

export class SqliteStorage implements Storage {
  readonly #commits: GroupCommit;
  readonly #statements = new Map<string, Database.Statement>();

  constructor(private readonly database: Database.Database) {
    this.#commits = new GroupCommit(database);
    // Finds a missing table or column now, and not at a player's first move.
    for (const sql of Object.values(SQL)) this.#statement(sql);
  }

  room(id: string): Promise<StoredRoom | undefined> {
    return this.#attempt(() => {
      const row = this.#statement(SQL.room).get(id) as Row | undefined;
      return row && roomOf(row);
    });
  }

  finishedRound(id: string, number: number): Promise<Round | undefined> {
    return this.#attempt(() => {
      const row = this.#statement(SQL.finishedRound).get(id, number) as Round | undefined;
      return row && roundOf(row);
    });
  }

  count(): Promise<number> {
    return this.#attempt(() => (this.#statement(SQL.count).get() as { count: number }).count);
  }

  add(room: StoredRoom): Promise<void> {
    return this.#write(() => void this.#statement(SQL.add).run(rowOf(room)));
  }

  replace(room: StoredRoom, finished?: Round): Promise<boolean> {
    return this.#write(() => {
      const replaced = this.#statement(SQL.replace).run(rowOf(room)).changes === 1;
      if (replaced && finished) this.#statement(SQL.keepRound).run({ id: room.id, ...finished });
      return replaced;
    });
  }

  removeExpired(now: number, most: number): Promise<string[]> {
    return this.#write(() => this.#statement(SQL.removeExpired).pluck().all(now, most) as string[]);
  }

  check(): Promise<void> {
    return this.#write(() => markAsOurs(this.database));
  }

  async close(): Promise<void> {
    if (!this.database.open) return;
    this.#commits.flush();
    try {
      // libsql really closes only once its statements are collected, so the log is folded in by hand.
      this.database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    } catch {
      // Nothing is lost: the next start reads the log.
    }
    this.database.close();
  }

  #statement(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #write<Result>(work: () => Result): Promise<Result> {
    return this.#attempt(() => this.#commits.write(work));
  }

  async #attempt<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    // Using a closed libsql connection aborts the process.
    if (!this.database.open) throw new StorageFailure("The database is closed.");
    try {
      return await work();
    } catch (error) {
      throw new StorageFailure(`The database failed: ${(error as Error).message}.`, { cause: error });
    }
  }
}

function rowOf({ round, seats, ...rest }: StoredRoom): Row {
  return { ...rest, ...round, seats: JSON.stringify(seats) };
}

function roomOf(row: Row): StoredRoom {
  const { id, version, draws, expiresAt } = row;
  return { id, version, round: roundOf(row), draws, seats: JSON.parse(row.seats), expiresAt };
}

/** Leaves out what libsql adds to a row. */
function roundOf({ number, record, state, resigned }: Round): Round {
  return { number, record, state, resigned };
}
