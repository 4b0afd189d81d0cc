// Each call gives the room that follows, or the very same room if the call repeats one that succeeded,
// or throws. `earlier` is the finished round that a call names, if it names one.
import { parseStart, refuseIfOver } from "../rules/game.js";
import { parseColumn, parseSquare } from "../rules/geometry/squares.js";
import { type Mark, opponentOf, winFor } from "../rules/marks.js";
import type { Rules } from "../rules/position.js";
import { scoreAfter } from "../rules/series.js";
import { type Move, markOfSeat } from "./messages.js";
import { tidyName } from "./names.js";
import { extendRecord, readRecord } from "./positions.js";
import { Refused } from "./refusals.js";
import type { Round, StoredRoom } from "./stored-room.js";

const DAY_MS = 24 * 60 * 60 * 1000;
const KEPT_UNPLAYED_MS = DAY_MS;
const KEPT_AFTER_A_MOVE_MS = 30 * DAY_MS;

export function openRoom(id: string, variant: string, now: number): StoredRoom {
  const round = newRound(1, String(parseStart(variant)));
  return { id, version: 1, round, draws: 0, seats: [], expiresAt: now + KEPT_UNPLAYED_MS };
}

export function sit(room: StoredRoom, key: string, name?: string | null): StoredRoom {
  const seat = { key, name: tidyName(name), wins: 0, wantsRematch: false };
  if (room.seats.some((taken) => taken.key === key)) return room;
  if (room.seats.length === 2) throw new Refused("room-full", "Both seats in this room are taken.");
  return changed(room, { seats: [...room.seats, seat] });
}

export function move(room: StoredRoom, key: string, call: Move, now: number, earlier?: Round): StoredRoom {
  const mark = markIn(room, key, call.round);
  const round = roundNamed(room, call.round, earlier);
  const { variant, firstMover, moves } = readRecord(round.record);
  const mover = call.ply % 2 === 0 ? firstMover : opponentOf(firstMover);
  if (call.ply < moves.length && mover === mark && namesSquare(variant, call.square, moves[call.ply]))
    return room;
  if (round !== room.round || call.ply !== moves.length) throw stale();
  refuseIfOver(round);
  if (mover !== mark) throw new Refused("not-your-turn", "It is not your turn.");
  const played = { ...round, ...extendRecord(round.record, call.square) };
  return changed(room, { ...scored(room, played), expiresAt: now + KEPT_AFTER_A_MOVE_MS });
}

export function resign(room: StoredRoom, key: string, roundNumber: number, earlier?: Round): StoredRoom {
  const mark = markIn(room, key, roundNumber);
  const round = roundNamed(room, roundNumber, earlier);
  if (round.resigned === mark) return room;
  if (round !== room.round) throw stale();
  refuseIfOver(round);
  if (room.seats.length < 2)
    throw new Refused("no-opponent", "You cannot resign until an opponent has joined.");
  return changed(room, scored(room, { ...round, state: winFor(opponentOf(mark)), resigned: mark }));
}

export function askForRematch(room: StoredRoom, key: string, roundNumber: number): StoredRoom {
  const asker = seatOf(room, key);
  const { number, record, state } = room.round;
  if (roundNumber > number) throw stale();
  // A later round can only have begun because both asked.
  if (roundNumber < number || room.seats[asker].wantsRematch) return room;
  if (state === "ongoing") throw new Refused("not-over", "A rematch must wait until this game is over.");
  if (!room.seats[1 - asker].wantsRematch) {
    return changed(room, { seats: room.seats.with(asker, { ...room.seats[asker], wantsRematch: true }) });
  }
  return changed(room, {
    round: newRound(number + 1, readRecord(record).start),
    seats: room.seats.map((seat) => ({ ...seat, wantsRematch: false })),
  });
}

export function markIn(room: StoredRoom, key: string, roundNumber: number): Mark {
  return markOfSeat(seatOf(room, key), roundNumber);
}

function seatOf(room: StoredRoom, key: string): number {
  const seat = room.seats.findIndex((taken) => taken.key === key);
  if (seat < 0) throw new Refused("not-your-seat", "You do not have a seat in this room.");
  return seat;
}

function roundNamed(room: StoredRoom, number: number, earlier: Round | undefined): Round {
  if (number === room.round.number) return room.round;
  if (number === earlier?.number) return earlier;
  throw stale();
}

function namesSquare(rules: Rules, text: string, square: string): boolean {
  const cell = parseSquare(rules, square);
  const column = rules.gravity ? parseColumn(rules, text) : undefined;
  return column === undefined ? parseSquare(rules, text) === cell : column === cell % rules.width;
}

function stale(): Refused {
  return new Refused("stale", "The game is not where you last saw it. Look at the board and try again.");
}

function newRound(number: number, start: string): Round {
  return { number, record: start, state: "ongoing", resigned: null };
}

/** The round, and the score with its result counted. */
function scored(room: StoredRoom, round: Round): Partial<StoredRoom> {
  const [first, second] = room.seats;
  const score = { wins: [first?.wins ?? 0, second?.wins ?? 0] as const, draws: room.draws };
  const series = { round: round.number, firstMark: markOfSeat(0, round.number), score };
  const { wins, draws } = scoreAfter(series, round.state);
  return { round, draws, seats: room.seats.map((seat, index) => ({ ...seat, wins: wins[index] })) };
}

function changed(room: StoredRoom, changes: Partial<StoredRoom>): StoredRoom {
  return { ...room, ...changes, version: room.version + 1 };
}
