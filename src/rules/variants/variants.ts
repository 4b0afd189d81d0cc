import { NoughtsError } from "../errors.js";
import { quote } from "../text.js";
import { defaultK, KInARow, MODIFIERS } from "./k-in-a-row.js";
import { Ultimate } from "./ultimate.js";
import { Vanishing } from "./vanishing.js";

export type Variant = KInARow | Ultimate | Vanishing;

export const DEFAULT_VARIANT = "3x3";
export const SMALLEST_SIDE = 3;
export const LARGEST_SIDE = 20;

/** The variants that menus offer by name. */
export const PRESETS: readonly { title: string; variant: string; summary: string }[] = [
  { title: "Classic", variant: "3x3", summary: "Three in a row wins." },
  { title: "4×4", variant: "4x4", summary: "Four in a row wins." },
  { title: "5×5", variant: "5x5k4", summary: "Four in a row wins, with room to plan." },
  { title: "Gomoku", variant: "15x15", summary: "Five in a row wins, on 15×15." },
  { title: "Exact five", variant: "15x15-exact", summary: "Gomoku in which six in a row does not win." },
  {
    title: "Four in a row",
    variant: "7x6k4-gravity",
    summary: "Discs drop down a column. Four in a row wins.",
  },
  { title: "Misère", variant: "3x3-misere", summary: "Three in a row loses." },
  { title: "Vanishing", variant: "vanishing", summary: "Three marks each: your oldest goes." },
  { title: "Ultimate", variant: "ultimate", summary: "Nine small boards. Win three in a row." },
];

export const VARIANT_FORMS =
  "WxH (3x3, 4x4), WxHkK (5x5k4), either with -misere, -gravity or -exact, gomoku, standard, connect4, vanishing or ultimate";

const OTHER_NAMES = new Map([
  ["classic", "3x3"],
  ["gomoku", "15x15"],
  ["standard", "15x15-exact"],
  ["connect4", "7x6k4-gravity"],
]);

/** Respells the ways in which people write a variant ("4 × 4 Misère") as one word. Squares pass through. */
export function tidyVariantSpelling(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .trim()
    .replace(/(\d) ?[x×] ?(?=\d)/, "$1x")
    .replace(/(\dx\d+) (?=k\d+ ?-? ?(?:gravity|exact|mis))/, "$1")
    .replace(/ ?-? ?mis[eè]re/, "-misere")
    .replace(/ ?-? ?(gravity|exact)/, "-$1")
    .replace(/^connect ?-?four|^connect[ -]4/, "connect4")
    .replace(/^-misere/, "3x3-misere");
}

export function parseVariant(text: string): Variant {
  const name = tidyVariantSpelling(String(text)).replace(
    /^[a-z]+4?/,
    (word) => OTHER_NAMES.get(word) ?? word,
  );
  if (name === "ultimate") return new Ultimate();
  if (name === "vanishing") return new Vanishing();
  const parts = /^(\d+)x(\d+)(?: ?k(\d+))?((?:-misere|-gravity|-exact)*)$/.exec(name);
  if (!parts) throw new NoughtsError("bad-variant", `${quote(text)} is not a variant. Use ${VARIANT_FORMS}.`);

  const modifiers = parts[4].split("-").slice(1);
  if (modifiers.length > 1)
    throw new NoughtsError(
      "bad-variant",
      `${quote(text)} can have only one of -misere, -gravity and -exact.`,
    );
  const width = Number(parts[1]);
  const height = Number(parts[2]);
  if (Math.min(width, height) < SMALLEST_SIDE || Math.max(width, height) > LARGEST_SIDE) {
    const limits = `a board has ${SMALLEST_SIDE} to ${LARGEST_SIDE} columns and rows`;
    throw new NoughtsError("bad-variant", `${quote(text)} is outside the limits: ${limits}.`);
  }
  const k = parts[3] === undefined ? defaultK(width, height) : Number(parts[3]);
  if (k < SMALLEST_SIDE || k > Math.max(width, height)) {
    const limits = `on this board a line is ${SMALLEST_SIDE} to ${Math.max(width, height)} long`;
    throw new NoughtsError("bad-variant", `${quote(text)} is outside the limits: ${limits}.`);
  }
  return new KInARow(
    width,
    height,
    k,
    MODIFIERS.find((modifier) => modifier === modifiers[0]),
  );
}
