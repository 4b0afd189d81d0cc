import { NoughtsError } from "../rules/errors.js";
import { type Game, inside, legalCell } from "../rules/game.js";
import { hasNumberedSquares, parseSquare, type Size, squareName } from "../rules/geometry/squares.js";
import type { Rules } from "../rules/position.js";
import { quote } from "../rules/text.js";

export function squareExample(game: Game): string {
  const rules: Rules = inside(game).variant;
  if (rules.gravity) return "b or 2, for that column";
  return hasNumberedSquares(rules) ? "b2, or 1-9" : "b2";
}

/** The cell that someone typed at a prompt: a square's name, on 3×3 its number, or with gravity a column. */
export function typedCell(game: Game, typed: string): number {
  const { variant, position } = inside(game);
  const size: Rules = variant;
  const text = typed.normalize("NFKC").trim();
  if (size.gravity && /^([a-z]|\d+)$/i.test(text)) return legalCell(size, position, text);
  if (hasNumberedSquares(size) && /^[1-9]$/.test(text)) return Number(text) - 1;
  const example = `Type a square like ${squareExample(game)}.`;
  try {
    return parseSquare(size, text);
  } catch (error) {
    if (!(error instanceof NoughtsError)) throw error;
    throw new NoughtsError(
      error.code,
      `${error.code === "off-board" ? error.message : causeOf(size, text)} ${example}`,
    );
  }
}

export function typedSquare(game: Game, typed: string): string {
  return squareName(game, typedCell(game, typed));
}

function causeOf(size: Size, text: string): string {
  if (text === "") return "Nothing was typed.";
  if (/^[a-z]$/i.test(text)) return `${quote(text)} has no row number.`;
  if (!/^[-+]?\d[\d.e]*$/i.test(text)) return `${quote(text)} is not a square.`;
  return hasNumberedSquares(size)
    ? `${quote(text)} is not one of the numbers 1 to 9.`
    : `${quote(text)} has no column letter: only 3x3 has numbered squares.`;
}
