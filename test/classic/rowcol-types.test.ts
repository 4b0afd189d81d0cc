import { describe, expect, test } from "vitest";
import * as classic from "../../src/classic/index.js";

const { Board, GameState, Location } = classic;

/** A board from nine characters in reading order, with a dot for an empty square. */
function boardOf(picture: string) {
  const board = new Board();
  for (const [index, letter] of [...picture].entries()) {
    if (letter !== ".") board.placeLetter(new Location(Math.floor(index / 3), index % 3), letter);
  }
  return board;
}

test("noughts/classic exports the three types and nothing else", () => {
  expect(Object.keys(classic).sort()).toEqual(["Board", "GameState", "Location"]);
});

test("GameState has four members", () => {
  expect(Object.keys(GameState)).toEqual(["PLAYER1_WIN", "PLAYER2_WIN", "TIE", "ONGOING"]);
});

test("a Location shows its row and column only through its getters", () => {
  const location = new Location(1, 2);
  expect([location.getRow(), location.getColumn()]).toEqual([1, 2]);
  expect(Object.keys(location)).toEqual([]);
});

describe("a Board", () => {
  test("prints its squares between bars and hyphens", () => {
    expect(String(boardOf("X.O.X.O.."))).toBe("X |   | O\n---------\n  | X |  \n---------\nO |   |  ");
  });

  test("places a letter on an empty square, once", () => {
    const board = new Board();
    const corner = new Location(0, 2);
    expect(board.isValid(corner)).toBe(true);
    expect(board.placeLetter(corner, "O")).toBe(true);
    expect(board.isValid(corner)).toBe(false);
    expect(board.placeLetter(corner, "X")).toBe(false);
    expect(String(board)).toMatch(/^ {2}\| {3}\| O\n/);
  });

  test("shares its squares with no other board", () => {
    const other = new Board();
    boardOf("XXXXXXXXX");
    expect(String(other)).not.toContain("X");
  });

  test.each([-1, 3, 0.5, NaN, Infinity])("has no row or column %d", (index) => {
    const board = new Board();
    for (const location of [new Location(index, 1), new Location(1, index)]) {
      expect(board.isValid(location)).toBe(false);
      expect(board.placeLetter(location, "X")).toBe(false);
    }
    expect(String(board)).toBe(String(new Board()));
  });

  test.each(["x", "0", "", " ", "XO"])("refuses the letter %j", (letter) => {
    const board = new Board();
    expect(board.placeLetter(new Location(1, 1), letter)).toBe(false);
    expect(board.isValid(new Location(1, 1))).toBe(true);
  });

  test("knows the state of all 19,683 grids, with X's line counting first", () => {
    const lines = ["012", "345", "678", "036", "147", "258", "048", "246"];
    const stateOf = (picture: string) => {
      const hasLine = (letter: string) =>
        lines.some((line) => [...line].every((at) => picture[Number(at)] === letter));
      if (hasLine("X")) return GameState.PLAYER1_WIN;
      if (hasLine("O")) return GameState.PLAYER2_WIN;
      return picture.includes(".") ? GameState.ONGOING : GameState.TIE;
    };
    const pictures = Array.from({ length: 3 ** 9 }, (_, index) =>
      index
        .toString(3)
        .padStart(9, "0")
        .replace(/./g, (digit) => ".XO"[Number(digit)]),
    );
    expect(pictures.filter((picture) => boardOf(picture).getGameState() !== stateOf(picture))).toEqual([]);
  });
});
