import type { Move } from "../rooms/messages.js";
import { askForRematch, move, openRoom, resign, sit } from "../rooms/referee.js";
import type { Round, StoredRoom } from "../rooms/stored-room.js";
import { NO_ROOM, refusal } from "./refusals.js";
import { newRoomId } from "./secrets.js";
import type { Storage } from "./storage/storage.js";

/** Play goes on between batches. */
const REMOVED_AT_ONCE = 200;

export interface RoomListener {
  changed(room: StoredRoom): void;
  removed(id: string): void;
}

/** Puts calls to the referee, and stores what it decides before anyone hears of it. */
export class Rooms {
  #count = 0;

  constructor(
    private readonly storage: Storage,
    private readonly listener: RoomListener,
    private readonly mostRooms: number,
    private readonly now: () => number,
  ) {}

  async open(variant: string): Promise<StoredRoom> {
    const room = openRoom(newRoomId(), variant, this.now());
    if (this.#count >= this.mostRooms) {
      throw refusal("server-full", "This server has as many rooms as it can keep. Try again later.");
    }
    // Counted first, or calls that wait for the same commit would all take the last place.
    this.#count++;
    try {
      await this.storage.add(room);
    } catch (error) {
      this.#count--;
      throw error;
    }
    return room;
  }

  async find(id: string): Promise<StoredRoom> {
    const room = await this.storage.room(id);
    if (!room) throw refusal("no-room", NO_ROOM);
    return room;
  }

  sit(id: string, key: string, name?: string | null): Promise<StoredRoom> {
    return this.#change(id, (room) => sit(room, key, name));
  }

  move(id: string, key: string, call: Move): Promise<StoredRoom> {
    return this.#change(id, async (room) =>
      move(room, key, call, this.now(), await this.#earlier(room, call.round)),
    );
  }

  resign(id: string, key: string, round: number): Promise<StoredRoom> {
    return this.#change(id, async (room) => resign(room, key, round, await this.#earlier(room, round)));
  }

  askForRematch(id: string, key: string, round: number): Promise<StoredRoom> {
    return this.#change(id, (room) => askForRematch(room, key, round));
  }

  /** Removes the rooms whose time is up, and counts the rest. */
  async sweep(): Promise<void> {
    let removed: string[];
    do {
      removed = await this.storage.removeExpired(this.now(), REMOVED_AT_ONCE);
      for (const id of removed) this.listener.removed(id);
    } while (removed.length === REMOVED_AT_ONCE);
    this.#count = await this.storage.count();
  }

  async #earlier(room: StoredRoom, number: number): Promise<Round | undefined> {
    return number < room.round.number ? this.storage.finishedRound(room.id, number) : undefined;
  }

  /** A call that loses a race is judged again, on the room that the winner left. */
  async #change(
    id: string,
    judge: (room: StoredRoom) => StoredRoom | Promise<StoredRoom>,
  ): Promise<StoredRoom> {
    for (;;) {
      const before = await this.find(id);
      const after = await judge(before);
      if (after === before) return before;
      const finished = after.round.number > before.round.number ? before.round : undefined;
      if (await this.storage.replace(after, finished)) {
        this.listener.changed(after);
        return after;
      }
    }
  }
}
