import { describe, expect, test } from "vitest";
import { chooseMove, Game } from "../../src/index.js";
import { allPositions, isOpen, matchScore, playOut } from "../support/games.js";
import { bestValue, naiveMinimax } from "../support/naive.js";

const naive = naiveMinimax();
const open = allPositions("3x3").filter(isOpen);
const valueOfChoice = (game, level) => {
  const square = chooseMove(game, { level, seed: 1 });
  return naive(game).find((move) => move.square === square);
};
const losesIn = (plies) => (move) => move.result === "loss" && move.plies <= plies;
const needlesslyLoses = (level, plies) => (game) =>
  losesIn(plies)(valueOfChoice(game, level)) && !naive(game).every(losesIn(plies));

describe("on 3×3", () => {
  test("random picks uniformly", () => {
    const counts = {};
    for (let seed = 0; seed < 9000; seed++) {
      const square = chooseMove(Game.start(), { level: "random", seed });
      counts[square] = (counts[square] ?? 0) + 1;
    }
    const chiSquared = Object.values(counts).reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
    expect(Object.keys(counts)).toHaveLength(9);
    expect(chiSquared).toBeLessThan(26); // 8 degrees of freedom, p = 0.001
  });

  test.each(["easy", "medium", "hard"])("%s takes every win", (level) => {
    const winnable = open.filter((game) => bestValue(naive(game)).plies === 1);
    expect(winnable.filter((game) => valueOfChoice(game, level).plies !== 1).map(String)).toEqual([]);
  });

  test("easy overlooks threats, medium only forks, and hard only deeper traps", () => {
    expect(open.some(needlesslyLoses("easy", 2))).toBe(true);
    expect(open.some(needlesslyLoses("medium", 2))).toBe(false);
    expect(open.some(needlesslyLoses("medium", 4))).toBe(true);
    expect(open.some(needlesslyLoses("hard", 4))).toBe(false);
  });

  test("hard usually holds even expert to a draw", () => {
    expect(matchScore("3x3", "hard", "expert", 400)).toBeGreaterThan(0.4);
  });

  const canBeat = (game, level, mark, seed) => {
    if (!isOpen(game)) return game.state !== "draw" && game.state !== `${mark.toLowerCase()}-wins`;
    const squares = game.turn === mark ? [chooseMove(game, { level, seed })] : game.legalSquares;
    return squares.some((square) => canBeat(game.play(square), level, mark, seed));
  };
  test.each(["random", "easy", "medium", "hard"])("%s can be beaten as X and as O", (level) => {
    const seeds = [...Array(60).keys()];
    for (const mark of ["X", "O"])
      expect(seeds.some((seed) => canBeat(Game.start(), level, mark, seed))).toBe(true);
  });

  test.each(["random", "easy", "medium", "hard", "expert"])(
    "%s varies its play, and a seed repeats it",
    (level) => {
      const games = () => [...Array(20).keys()].map((seed) => String(playOut("3x3", level, level, seed)));
      expect(games()).toEqual(games());
      expect(new Set(games()).size).toBeGreaterThan(10);
    },
  );
});

describe.each([
  ["3x3", 400],
  ["3x3-misere", 400],
  ["4x3", 400],
])("in a match on %s", (variant, games) => {
  test.each([
    ["easy", "random"],
    ["medium", "easy"],
    ["hard", "medium"],
    ["expert", "hard"],
  ])("%s scores above %s", (level, below) => {
    expect(matchScore(variant, level, below, games)).toBeGreaterThan(0.5);
  });
});

test.each([
  ["3x3", 400],
  ["15x15", 40],
  ["ultimate", 40],
])("on %s, easy is a clear step above random, and medium above easy", (variant, games) => {
  expect(matchScore(variant, "easy", "random", games)).toBeGreaterThan(0.6);
  expect(matchScore(variant, "medium", "easy", games)).toBeGreaterThan(0.6);
});

describe.each(["medium", "hard", "expert"])("on a large board, %s", (level) => {
  const choose = (record) => chooseMove(Game.parse(record), { level, seed: 1, timeMs: 0 });
  test("takes a win before a block", () => expect(choose("15x15 a1 a9 b1 b9 c1 c9 d1 d9")).toBe("e1"));
  test("blocks a loss", () => expect(choose("20x20 t20 a1 s19 a3 q17 a5 p16")).toBe("r18"));
  test("keeps off a losing square in misère", () =>
    expect(choose("5x5k3-misere a1 e5 b1 e3")).not.toBe("c1"));
});

test.each([
  [{ level: "genius" }, "bad-level"],
  [{ seed: 1.5 }, "bad-option"],
  [{ timeMs: -1 }, "bad-option"],
  [{ timeMs: NaN }, "bad-option"],
])("refuses the options %j", (options, code) => {
  expect(() => chooseMove(Game.start(), options)).toThrow(expect.objectContaining({ code }));
});
