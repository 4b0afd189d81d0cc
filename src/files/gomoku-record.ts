import { NoughtsError } from "../rules/errors.js";
import { Game } from "../rules/game.js";
import type { Size } from "../rules/geometry/squares.js";

export interface SavedGame {
  readonly game: Game;
  /** What was read otherwise than the file says. */
  readonly note: string | null;
}

const RENJU = "This is a renju game. It is read as freestyle gomoku, in which no move is forbidden.";
const OVERLINE = "Play goes on past a line of six, so this game is read as exact five.";

export function badFile(message: string): NoughtsError {
  return new NoughtsError("bad-file", message);
}

/** A gomoku game from another program. `rule` is whatever its file says of the rules, and `rest` a grid and moves. */
export function gomokuGame({ width, height }: Size, rule: string, rest: string): SavedGame {
  const under = (modifier: string): Game => Game.parse(`${width}x${height}k5${modifier} ${rest}`);
  if (/standard|exact/i.test(rule)) return { game: under("-exact"), note: null };
  try {
    return {
      game: under(""),
      note: /renju|rif|yamaguchi|soosyrv|taraguchi|tarannikov/i.test(rule) ? RENJU : null,
    };
  } catch (error) {
    if (!(error instanceof NoughtsError && error.code === "game-over")) throw error;
    return { game: under("-exact"), note: OVERLINE };
  }
}

/** Whether other programs would know it by its size alone. */
export function isFreestyle({ width, height, variant }: Game): boolean {
  return Math.min(width, height) >= 5 && variant === `${width}x${height}`;
}
