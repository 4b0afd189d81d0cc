import type { Round, StoredRoom } from "../../rooms/stored-room.js";

/** The database cannot be used. The message is for whoever runs the server, not for players. */
export class StorageFailure extends Error {}

/** Where rooms are kept. A write resolves only once it is on disk. Any call may reject with a `StorageFailure`. */
export interface Storage {
  room(id: string): Promise<StoredRoom | undefined>;
  finishedRound(id: string, number: number): Promise<Round | undefined>;
  count(): Promise<number>;
  add(room: StoredRoom): Promise<void>;
  /**
   * Replaces the version before this one, and keeps the round that has just given way to a new one.
   * Gives false, and writes nothing, if another change came first.
   */
  replace(room: StoredRoom, finished?: Round): Promise<boolean>;
  /** Removes at most `most` rooms whose time is up, and gives their ids. */
  removeExpired(now: number, most: number): Promise<string[]>;
  /** Rejects unless a write would succeed. */
  check(): Promise<void>;
  /** Finishes the writes under way first. */
  close(): Promise<void>;
}
