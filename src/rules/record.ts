import { NoughtsError } from "./errors.js";
import type { Rules } from "./position.js";
import { tidyVariantSpelling } from "./variants/variants.js";

/** In characters. The longest real record, numbered, takes under a tenth of it. */
export const LONGEST_RECORD = 64 * 1024;

const SEPARATORS = /[\s,;"]+/;
const MOVE_NUMBER = /^\d+(?:\.+|\))(?=[a-z\d]|$)/;
/** What a game copied from elsewhere has round its moves: `[Event "Club night"]`, `{a comment}`, `1-0`. */
const ANNOTATIONS = /\[\w+ [^[\]\n]*\]|\{[^{}]*\}|(?<=\s)(?:1-0|0-1|1\/2-1\/2|½-½|\*)\s*$/g;
const LOOKS_LIKE_A_VARIANT = /\dx|[a-z]{3}/;
const LOOKS_LIKE_A_GRID = /^[xo._-]{3}[xo._/-]*(?::[xo]?)?$|^:[xo]$/;
/** A square so far from the corner that only gomoku would open there. */
const GOMOKU_OPENING = /^[f-j](?:[6-9]|10)(?!\d)/;
const WIDEST_WITH_ONE_DIGIT = 9;

export interface RecordWords {
  readonly variant: string | undefined;
  readonly grid: string | undefined;
  /** A word may be several moves, run together. */
  readonly moves: string[];
}

/** Splits a record into its words, without judging them. */
export function splitRecord(record: string): RecordWords {
  if (typeof record !== "string") throw new NoughtsError("bad-record", 'A record is text, like "3x3 b2 a1".');
  if (record.length > LONGEST_RECORD) {
    throw new NoughtsError("record-too-long", "The record is too long: the limit is 64 KiB.");
  }
  const words = tidyVariantSpelling(record.replace(ANNOTATIONS, " ").split(SEPARATORS).join(" "))
    .split(" ")
    .map((word) => word.replace(MOVE_NUMBER, ""))
    .filter((word) => word !== "");
  const [first = ""] = words;
  const variant =
    LOOKS_LIKE_A_VARIANT.test(first) && !LOOKS_LIKE_A_GRID.test(first) ? words.shift() : undefined;
  const firstMove = words.findIndex((word) => !LOOKS_LIKE_A_GRID.test(word));
  const rows = words.splice(0, firstMove < 0 ? words.length : firstMove);
  return { variant, grid: rows.length > 0 ? rows.join("/") : undefined, moves: words };
}

/** Gomoku sites write a game with no variant, which on 3×3 could only be an error. */
export function isBareGomoku({ variant, grid, moves }: RecordWords): boolean {
  return !variant && !grid && GOMOKU_OPENING.test(moves[0] ?? "") && /\d ?[a-z]/.test(moves.join(" "));
}

/** The moves in a word such as `h8i9j10`, or with gravity `4453`. */
export function movesIn(word: string, { gravity, width }: Rules): string[] {
  if (/^(?:[a-z]\d+)+$/.test(word)) return word.split(/(?=[a-z])/);
  const areColumns = /^[a-z]+$/.test(word) || (/^\d+$/.test(word) && width <= WIDEST_WITH_ONE_DIGIT);
  return gravity && areColumns ? [...word] : [word];
}
