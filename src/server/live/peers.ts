import { randomUUID } from "node:crypto";
import * as v from "valibot";
import type { Bus } from "../storage/storage.js";

const HEARTBEAT_MS = 1000;
/** After so many heartbeats without a word, a server is taken for dead, and its players for gone. */
const SILENT_BEATS = 4;
/** They fit in one message. */
const ROOMS_A_MESSAGE = 40;

const MESSAGE = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    from: v.string(),
    /** By room: all the keys that are connected to the sender now. */
    present: v.record(v.string(), v.array(v.string())),
    /** `hello`: the sender starts afresh, and so needs to be told everything. */
    greeting: v.optional(v.picklist(["hello", "goodbye"])),
  }),
);

interface Peer {
  readonly present: Map<string, readonly string[]>;
  silentBeats: number;
}

/** Who is connected to the other servers of a database. Each tells the rest of its own players, and none of it is stored. */
export class Peers {
  readonly #id = randomUUID();
  readonly #own = new Map<string, readonly string[]>();
  readonly #untold = new Set<string>();
  readonly #peers = new Map<string, Peer>();
  readonly #presumedDead = new Set<string>();
  readonly #timer = setInterval(() => this.#beat(), HEARTBEAT_MS).unref();

  constructor(
    private readonly bus: Bus,
    private readonly onChange: (roomId: string) => void,
  ) {}

  isConnected(roomId: string, key: string): boolean {
    for (const { present } of this.#peers.values()) if (present.get(roomId)?.includes(key)) return true;
    return false;
  }

  setPresent(roomId: string, keys: readonly string[]): void {
    if (String(keys) === String(this.#own.get(roomId) ?? [])) return;
    if (keys.length > 0) this.#own.set(roomId, keys);
    else this.#own.delete(roomId);
    this.#tellSoon([roomId]);
  }

  /** For whenever messages may have been missed, either way. */
  greet(): void {
    for (const id of this.#peers.keys()) this.#forget(id);
    this.#send([], "hello");
    this.#tellSoon(this.#own.keys());
  }

  hear(text: string): void {
    const message = v.safeParse(MESSAGE, text);
    if (!message.success || message.output.from === this.#id) return;
    const { from, present, greeting } = message.output;
    // It had only stalled, and what it told before has been forgotten.
    if (this.#presumedDead.delete(from)) this.greet();
    if (greeting) this.#forget(from);
    if (greeting === "goodbye") return;
    if (greeting === "hello") this.#tellSoon(this.#own.keys());
    const peer = this.#peers.get(from) ?? { present: new Map(), silentBeats: 0 };
    peer.silentBeats = 0;
    this.#peers.set(from, peer);
    for (const [roomId, keys] of Object.entries(present)) {
      if (keys.length > 0) peer.present.set(roomId, keys);
      else peer.present.delete(roomId);
      this.onChange(roomId);
    }
  }

  close(): void {
    clearInterval(this.#timer);
    this.#untold.clear();
    this.#send([], "goodbye");
  }

  #beat(): void {
    this.#send([]);
    for (const [id, peer] of this.#peers) {
      if (++peer.silentBeats <= SILENT_BEATS) continue;
      this.#forget(id);
      this.#presumedDead.add(id);
    }
  }

  #forget(id: string): void {
    const rooms = this.#peers.get(id)?.present.keys() ?? [];
    this.#peers.delete(id);
    for (const roomId of rooms) this.onChange(roomId);
  }

  #tellSoon(roomIds: Iterable<string>): void {
    if (this.#untold.size === 0) setImmediate(() => this.#tell());
    for (const roomId of roomIds) this.#untold.add(roomId);
  }

  #tell(): void {
    const roomIds = [...this.#untold];
    this.#untold.clear();
    while (roomIds.length > 0) this.#send(roomIds.splice(0, ROOMS_A_MESSAGE));
  }

  #send(roomIds: readonly string[], greeting?: "hello" | "goodbye"): void {
    const present = Object.fromEntries(roomIds.map((roomId) => [roomId, this.#own.get(roomId) ?? []]));
    this.bus.send(JSON.stringify({ from: this.#id, present, greeting }));
  }
}
