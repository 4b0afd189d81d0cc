import type Database from "libsql";

export function inTransaction<Result>(database: Database.Database, work: () => Result): Result {
  database.exec("BEGIN IMMEDIATE");
  try {
    const result = work();
    database.exec("COMMIT");
    return result;
  } catch (error) {
    // After a disk error SQLite has rolled back already. libsql's own `transaction` would try again, and
    // throw that failure in place of the cause.
    if (database.inTransaction) database.exec("ROLLBACK");
    throw error;
  }
}

interface Write {
  /** Gives what to call once the commit is done. */
  run(): () => void;
  reject(error: unknown): void;
}

/** Lets the writes of one turn of the event loop share a transaction, and so one wait for the disk. */
export class GroupCommit {
  #waiting: Write[] = [];

  constructor(private readonly database: Database.Database) {}

  write<Result>(work: () => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.length === 0) setImmediate(() => this.flush());
      const run = () => {
        const result = work();
        return () => resolve(result);
      };
      this.#waiting.push({ run, reject });
    });
  }

  flush(): void {
    const writes = this.#waiting.splice(0);
    if (writes.length === 0) return;
    try {
      const acknowledgements = inTransaction(this.database, () => writes.map(({ run }) => run()));
      for (const acknowledge of acknowledgements) acknowledge();
    } catch (error) {
      for (const { reject } of writes) reject(error);
    }
  }
}
