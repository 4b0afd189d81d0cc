import type { Mark, State } from "../rules/marks.js";
import { markOfSeat, type Room } from "./messages.js";

export interface Round {
  /** From 1. */
  readonly number: number;
  /** Canonical. */
  readonly record: string;
  readonly state: State;
  readonly resigned: Mark | null;
}

export interface Seat {
  /** Whose it is: the hash of their secret. */
  readonly key: string;
  readonly name: string | null;
  readonly wins: number;
  readonly wantsRematch: boolean;
}

/** All that the referee knows of a room, but for its earlier rounds. */
export interface StoredRoom {
  readonly id: string;
  readonly version: number;
  readonly round: Round;
  readonly draws: number;
  readonly seats: readonly Seat[];
  /** In milliseconds since 1970. */
  readonly expiresAt: number;
}

/** The room as everyone may see it. */
export function publicRoom(
  { id, version, round, draws, seats }: StoredRoom,
  isConnected: (key: string) => boolean,
): Room {
  const { number, record, state, resigned } = round;
  const players = seats.map(({ key, name, wins, wantsRematch }, seat) => ({
    mark: markOfSeat(seat, number),
    name,
    wins,
    connected: isConnected(key),
    wantsRematch,
  }));
  return { id, version, round: number, record, state, resigned, draws, players };
}
