import { Engine } from "../../src/engine/engine.js";
import { seededRandom } from "../../src/engine/random.js";
import { BACKENDS } from "../../src/engine/registry.js";
import { Budget } from "../../src/engine/search/budget.js";
import { RootMoves } from "../../src/engine/search/root-moves.js";
import { finish } from "../../src/engine/search/steps.js";
import { inside } from "../../src/rules/game.js";

export const unlimited = () => Budget.ofNodes(Infinity);

/** An engine's three questions, each run to its end. Moves are cells. */
export function testEngine(backends = BACKENDS, memoryMb = 16) {
  const engine = new Engine(backends, memoryMb);
  return {
    engine,
    values(game, budget = unlimited()) {
      const root = new RootMoves(inside(game).position.legal);
      finish(engine.analyze(game, root, budget));
      return root.all.map(({ value }) => value);
    },
    solve: (game, budget = unlimited()) => finish(engine.solve(game, budget)),
    bestMove: (game, budget = unlimited(), seed = 1) =>
      finish(engine.bestMove(game, budget, seededRandom(seed, String(game)))),
  };
}
