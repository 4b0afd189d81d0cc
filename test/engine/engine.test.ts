import { expect, test } from "vitest";
import { BACKENDS } from "../../src/engine/registry.js";
import { Budget } from "../../src/engine/search/budget.js";
import { finish } from "../../src/engine/search/steps.js";
import { Game } from "../../src/index.js";
import { parseVariant } from "../../src/rules/variants/variants.js";
import { testEngine } from "../support/engine.js";

const QUIET = Game.parse("15x15 h8 e7 e9 f8 g7 h7 g9 f10");
const WON = Game.parse("15x15 h8 g8 g7 i9 h9 h10 g11 i11 i10 k9 g9 l8 j10 k7 j8");

test("exactly one back end supports each variant", () => {
  const grids = ["3x3", "4x4", "5x3", "6x3", "5x5k4", "15x15", "20x20k9"];
  for (const name of [...grids, ...grids.map((grid) => `${grid}-misere`), "vanishing", "ultimate"]) {
    const supporting = BACKENDS.filter((backend) => backend.supports(parseVariant(name)));
    expect(supporting, name).toHaveLength(1);
  }
});

test("two engines of one variant share nothing", () => {
  const alone = testEngine().bestMove(QUIET, Budget.ofNodes(40_000));
  const steps = testEngine().engine.bestMove(QUIET, Budget.ofNodes(40_000), Math.random);
  expect(steps.next().done).toBe(false);
  testEngine().bestMove(WON, Budget.ofNodes(5000));
  expect(finish(steps)).toBe(alone);
});

test.each(["15x15 h8 e7 e9 f8", "7x4 d2", "ultimate e5 d4", "5x5k3-misere a1", "4x4 a1"])(
  "a budget of nodes repeats at %s, whatever was asked before",
  (record) => {
    const game = Game.parse(record);
    const { engine, values, solve } = testEngine();
    const ask = () => {
      const budget = engine.begin({ nodes: 20_000 });
      return [values(game, budget), budget.nodes];
    };
    const first = ask();
    solve(game.play(game.legalSquares[3]), Budget.ofNodes(30_000));
    expect(ask()).toEqual(first);
  },
);

test("a search that is dropped leaves its tables to the next, and cannot be resumed after it", () => {
  const game = Game.parse("8x4 d2 e3");
  const cold = Budget.ofNodes(Infinity);
  const proof = testEngine().solve(game, cold);

  const { engine, solve } = testEngine();
  const spent = Budget.ofNodes(Infinity);
  const dropped = engine.solve(game, spent);
  while (spent.nodes < cold.nodes / 4) expect(dropped.next().done).toBe(false);
  const warm = Budget.ofNodes(Infinity);
  expect(solve(game, warm)).toEqual(proof);
  expect(warm.nodes).toBeLessThan(cold.nodes);
  expect(() => dropped.next()).toThrow("cancelled");
});
