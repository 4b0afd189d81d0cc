import fc from "fast-check";
import { expect, test } from "vitest";
import { Game, NoughtsError } from "../../src/index.js";
import { randomGame } from "../support/games.js";

test.each([
  "b2 a1 c3",
  "3X3 B2 A1 C3",
  "3×3 b2,a1,c3",
  "3 x 3\tb2,  a1 , c3\r\n",
  "1. b2 a1 2. c3",
  "3x3k3 1.b2 2.a1 3.c3",
  "\uFEFF3x3;b2;a1;c3;;",
  '"3x3","b2","a1","c3"',
])("reads %j", (record) => {
  expect(String(Game.parse(record))).toBe("3x3 b2 a1 c3");
});

test.each([
  ["", "3x3"],
  ["Gomoku", "15x15"],
  ["gomoku-misere", "15x15-misere"],
  ["5x5k5", "5x5"],
  ["7x6K4", "7x6k4"],
  ["3x20k20", "3x20k20"],
  ["4x4 Misère", "4x4-misere"],
  ["misere", "3x3-misere"],
  ["15x15 k4", "15x15 k4"],
])("writes %j as %j", (record, canonical) => {
  expect(String(Game.parse(record))).toBe(canonical);
});

test.each([
  ["2x3", "bad-variant", /3 to 20/],
  ["21x3", "bad-variant", /3 to 20/],
  ["99999999999x99999999999", "bad-variant", /3 to 20/],
  ["4x4k5", "bad-variant", /3 to 4/],
  ["4x4k2", "bad-variant", /3 to 4/],
  ["chess", "bad-variant", /gomoku/],
  ["constructor", "bad-variant", /gomoku/],
  ["3x3 5", "bad-square", /^Move 1: "5" is not a square/],
  ["b2 b2", "occupied", /^Move 2: b2 is already taken\.$/],
  ["d1", "off-board", /a1 to c3/],
  ["a1 a2 b1 b2 c1 c2", "game-over", /^Move 6/],
  [`b2${" ".repeat(65535)}`, "record-too-long", /64 KiB/],
])("refuses %#: %s", (record, code, message) => {
  expect(() => Game.parse(record)).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  );
});

test("a record of exactly 64 KiB is read", () => {
  expect(String(Game.parse(`b2${" ".repeat(65534)}`))).toBe("3x3 b2");
});

test("every game reads back from its record", () => {
  for (const variant of ["3x3", "7x6k4", "20x20", "5x4-misere"]) {
    const game = randomGame(variant, 1);
    expect(Game.parse(String(game))).toEqual(game);
  }
});

test("any text is a game or a refusal that is safe to print", () => {
  const piece = fc.oneof(
    fc.string({ unit: "binary", maxLength: 3 }),
    fc.constantFrom("3x3", "b2", " ", "\x1b[2J", "1."),
  );
  const property = fc.property(fc.array(piece), (pieces) => {
    try {
      return Game.parse(pieces.join("")) instanceof Game;
    } catch (error) {
      return error instanceof NoughtsError && !/\p{Cc}/u.test(error.message);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
