import { NO_ROOM } from "../refusals.js";

/** A WebSocket close code, and a reason fit to show a player, of at most 123 bytes. */
export type Closing = readonly [code: number, reason: string];

export const CLOSINGS = {
  stopping: [1001, "The server is stopping."],
  flood: [1008, "This connection sent too many messages."],
  unavailable: [1011, "The server cannot load the room just now."],
  serverFull: [1013, "This server has as many connections as it can take. Try again later."],
  addressFull: [1013, "Too many connections are open from your address. Close some and try again."],
  roomFull: [1013, "Too many people are watching this room. Try again later."],
  noRoom: [4404, NO_ROOM],
} as const satisfies Record<string, Closing>;
