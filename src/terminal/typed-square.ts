import { NoughtsError } from "../rules/errors.js";
import { hasNumberedSquares, parseSquare, type Size, squareName } from "../rules/geometry/squares.js";
import { quote } from "../rules/text.js";

export function squareExample(size: Size): string {
  return hasNumberedSquares(size) ? "b2, or 1-9" : "b2";
}

/** The cell that someone typed at a prompt: a square's name, or on 3×3 its number. */
export function typedCell(size: Size, typed: string): number {
  const text = typed.normalize("NFKC").trim();
  if (hasNumberedSquares(size) && /^[1-9]$/.test(text)) return Number(text) - 1;
  const example = `Type a square like ${squareExample(size)}.`;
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

export function typedSquare(size: Size, typed: string): string {
  return squareName(size, typedCell(size, typed));
}

function causeOf(size: Size, text: string): string {
  if (text === "") return "Nothing was typed.";
  if (/^[a-z]$/i.test(text)) return `${quote(text)} has no row number.`;
  if (!/^[-+]?\d[\d.e]*$/i.test(text)) return `${quote(text)} is not a square.`;
  return hasNumberedSquares(size)
    ? `${quote(text)} is not one of the numbers 1 to 9.`
    : `${quote(text)} has no column letter: only 3x3 has numbered squares.`;
}
