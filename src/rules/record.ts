import { NoughtsError } from "./errors.js";
import { tidyVariantSpelling } from "./variants/variants.js";

/** In characters. The longest real record, numbered, takes under a tenth of it. */
export const LONGEST_RECORD = 64 * 1024;

const SEPARATORS = /[\s,;"]+/;
const MOVE_NUMBER = /^\d+(?:\.+|\))(?=[a-z]|$)/;
const LOOKS_LIKE_A_VARIANT = /\dx|[a-z]{3}/;

/** Splits a record into its words, without judging them. */
export function splitRecord(record: string): { variant: string | undefined; moves: string[] } {
  if (typeof record !== "string") throw new NoughtsError("bad-record", 'A record is text, like "3x3 b2 a1".');
  if (record.length > LONGEST_RECORD) {
    throw new NoughtsError("record-too-long", "The record is too long: the limit is 64 KiB.");
  }
  const words = tidyVariantSpelling(record.split(SEPARATORS).join(" "))
    .split(" ")
    .map((word) => word.replace(MOVE_NUMBER, ""))
    .filter((word) => word !== "");
  return words.length > 0 && LOOKS_LIKE_A_VARIANT.test(words[0])
    ? { variant: words[0], moves: words.slice(1) }
    : { variant: undefined, moves: words };
}

export function formatRecord(variant: string, moves: readonly string[]): string {
  return [variant, ...moves].join(" ");
}
