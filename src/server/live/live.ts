import type { WebSocket } from "ws";
import type { Room } from "../../rooms/messages.js";
import { Refused } from "../../rooms/refusals.js";
import { publicRoom, type StoredRoom } from "../../rooms/stored-room.js";
import type { Limits } from "../limits.js";
import type { RoomListener } from "../rooms.js";
import { keyOf } from "../secrets.js";
import { Channel } from "./channel.js";
import { CLOSINGS, type Closing } from "./closings.js";
import { Connection } from "./connection.js";

/** Every open socket: who is connected, and who must hear of a change. */
export class Live implements RoomListener {
  readonly #channels = new Map<string, Channel>();
  readonly #connections = new Set<Connection>();
  readonly #openFrom = new Map<string, number>();

  constructor(private readonly limits: Limits) {}

  show(room: StoredRoom): Room {
    return publicRoom(room, (key) => this.#channels.get(room.id)?.isConnected(key) ?? false);
  }

  changed(room: StoredRoom): void {
    this.#channels.get(room.id)?.update(room);
  }

  removed(id: string): void {
    this.#channels.get(id)?.close(CLOSINGS.noRoom);
  }

  async admit(
    socket: WebSocket,
    id: string,
    address: string,
    load: () => Promise<StoredRoom>,
  ): Promise<void> {
    const connection = new Connection(socket, this.limits.messagesAMinute);
    const overLimit = this.#limitReached(address);
    if (overLimit) return connection.close(overLimit);
    this.#track(connection, address);
    // Joining before reading leaves no gap in which a change could be missed.
    const channel = this.#join(connection, id);
    try {
      channel.update(await load());
    } catch (error) {
      connection.close(error instanceof Refused ? CLOSINGS.noRoom : CLOSINGS.unavailable);
    }
  }

  ping(): void {
    for (const connection of this.#connections) connection.ping();
  }

  async close(): Promise<void> {
    const closed = [...this.#connections].map(
      (connection) => new Promise<void>((done) => connection.onClose(done)),
    );
    for (const connection of this.#connections) connection.close(CLOSINGS.stopping);
    await Promise.all(closed);
  }

  #limitReached(address: string): Closing | undefined {
    const { sockets, socketsFromAddress, callsAMinute } = this.limits;
    if (this.#connections.size >= sockets) return CLOSINGS.serverFull;
    const open = this.#openFrom.get(address) ?? 0;
    return callsAMinute > 0 && open >= socketsFromAddress ? CLOSINGS.addressFull : undefined;
  }

  #track(connection: Connection, address: string): void {
    this.#connections.add(connection);
    this.#countFrom(address, 1);
    connection.onClose(() => {
      this.#connections.delete(connection);
      this.#countFrom(address, -1);
    });
  }

  #countFrom(address: string, change: number): void {
    const open = (this.#openFrom.get(address) ?? 0) + change;
    if (open > 0) this.#openFrom.set(address, open);
    else this.#openFrom.delete(address);
  }

  #join(connection: Connection, id: string): Channel {
    const channel = this.#channels.get(id) ?? new Channel(this.limits.socketsInRoom);
    this.#channels.set(id, channel);
    channel.join(connection);
    connection.onMessage((secret) =>
      secret === undefined ? channel.answer(connection) : channel.identify(connection, keyOf(id, secret)),
    );
    connection.onClose(() => {
      channel.leave(connection);
      if (channel.isEmpty && this.#channels.get(id) === channel) this.#channels.delete(id);
    });
    return channel;
  }
}
