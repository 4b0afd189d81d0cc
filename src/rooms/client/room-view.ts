import type { Game } from "../../rules/game.js";
import { opponentOf, winnerOf } from "../../rules/marks.js";
import { stateInWords } from "../../session/outcome.js";
import type { Action, Seat, View } from "../../session/session.js";
import { markOfSeat, type Room, type RoomPlayer } from "../messages.js";
import type { Contact } from "./feed.js";

/** All that one visitor's view of a room follows from. */
export interface Standpoint {
  readonly room: Room;
  readonly game: Game;
  readonly link: string;
  readonly contact: Contact;
  /** An index in the room's players; null for a watcher. */
  readonly seat: number | null;
  /** A call is on its way. */
  readonly isSending: boolean;
  /** Why the server refused the last call. */
  readonly refusal: string | null;
}

export const GONE = "This room no longer exists.";

export function viewOf(at: Standpoint): View {
  const { room, game, seat, contact, isSending } = at;
  const isOver = room.state !== "ongoing";
  const canPlay = whyNoMove(at) === null;
  const awaitsOthers = isOver ? me(at)?.wantsRematch === true : !canPlay;
  return {
    game,
    state: room.state,
    round: room.round,
    draws: room.draws,
    seats: [0, 1].map((index) => seatOf(at, index)),
    status: statusOf(at),
    notice: noticeOf(at),
    canPlay,
    waiting: contact !== "gone" && (isSending || awaitsOthers),
    seated: seat !== null && contact !== "gone",
    whyNoAdvice: isOver ? null : "There is no advice while a friend's game is in play.",
    actions: actionsOf(at),
  };
}

export function whyNoMove(at: Standpoint): string | null {
  if (at.room.state !== "ongoing") return "The game is already over.";
  if (at.seat === null) return "You are only watching.";
  return at.game.turn === me(at)?.mark ? whyNoCall(at) : "It is not your turn.";
}

function whyNoCall({ contact, isSending }: Standpoint): string | null {
  if (contact === "gone") return GONE;
  return isSending ? "Wait for the server's answer." : null;
}

function me({ room, seat }: Standpoint): RoomPlayer | undefined {
  return seat === null ? undefined : room.players[seat];
}

function nameOf({ room, seat }: Standpoint, index: number): string {
  if (index >= room.players.length) return "Free seat";
  const { name } = room.players[index];
  if (index === seat) return name === null ? "You" : `${name} (you)`;
  return name ?? (seat === null ? `Player ${index + 1}` : "Your friend");
}

function seatOf(at: Standpoint, index: number): Seat {
  const player = at.room.players.at(index);
  const isYou = index === at.seat;
  const isKnown = player !== undefined && !isYou && at.contact !== "lost" && at.contact !== "gone";
  return {
    name: nameOf(at, index),
    mark: markOfSeat(index, at.room.round),
    wins: player?.wins ?? 0,
    isYou,
    ...(isKnown && { isConnected: player.connected }),
  };
}

function statusOf(at: Standpoint): string {
  const { room, game, contact, seat } = at;
  if (contact === "gone") return GONE;
  if (contact === "lost") return "Reconnecting…";
  if (room.state !== "ongoing") {
    const { resigned } = room;
    const result = resigned ? `${resigned} resigned: ${opponentOf(resigned)} wins` : stateInWords(game);
    if (seat !== null && room.players.at(1 - seat)?.wantsRematch) return `${result}. Rematch?`;
    return `${result}.${winnerOf(room.state) === me(at)?.mark ? " Well played!" : ""}`;
  }
  const mover = room.players.findIndex(({ mark }) => mark === game.turn);
  if (mover < 0) return `Waiting for ${game.turn} to join…`;
  if (mover !== seat) return `${nameOf(at, mover)}'s turn (${game.turn})`;
  return at.isSending ? "Sending…" : `Your turn (${game.turn})`;
}

function noticeOf(at: Standpoint): string {
  const { room, seat, contact, refusal } = at;
  if (contact === "gone") return "";
  if (contact === "lost") return "The connection was lost. The game is safe, and will carry on by itself.";
  if (refusal !== null) return refusal;
  if (contact === "slow") return "There is no live connection, so moves take a few seconds to show.";
  if (room.players.length < 2) return `To invite a player, send this link: ${at.link}`;
  if (seat === null) return "You are watching.";
  const friend = room.players[1 - seat];
  const name = nameOf(at, 1 - seat);
  if (friend.wantsRematch) return `${name} wants a rematch.`;
  const presence = `${name} is ${friend.connected ? "connected" : "not connected"}.`;
  return me(at)?.wantsRematch ? `You have asked for a rematch. ${presence}` : presence;
}

function actionsOf(at: Standpoint): Map<Action, string | null> {
  const { room, game } = at;
  const isOver = room.state !== "ongoing";
  const unless = (isBarred: boolean, why: string): string | null => (isBarred ? why : null);
  const review =
    unless(!isOver, "The review must wait until the game is over.") ??
    unless(game.moves.length === 0, "There are no moves to review.");
  if (at.seat === null) return new Map([["review", review]]);
  const resign =
    unless(isOver, "The game is already over.") ??
    unless(room.players.length < 2, "You cannot resign until an opponent has joined.");
  const rematch =
    unless(!isOver, "A rematch must wait until this game is over.") ??
    unless(me(at)?.wantsRematch === true, "You have already asked for a rematch.");
  return new Map([
    ["resign", resign ?? whyNoCall(at)],
    ["rematch", rematch ?? whyNoCall(at)],
    ["review", review],
  ]);
}
