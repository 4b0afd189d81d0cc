import { type Game, inside, refuseIfOver } from "../rules/game.js";
import { squareName } from "../rules/geometry/squares.js";
import type { Engine } from "./engine.js";
import type { Level } from "./levels.js";
import { pick, seededRandom } from "./random.js";
import type { Budget } from "./search/budget.js";
import type { Steps } from "./search/steps.js";

export interface Choice {
  readonly level: Level;
  readonly seed: number;
}

/** The computer's square. Only `expert` draws on the budget. */
export function* chooseSquare(engine: Engine, game: Game, budget: Budget, choice: Choice): Steps<string> {
  refuseIfOver(game);
  const { level, seed } = choice;
  // Salted with the record, so that one seed used for a whole game does not roll the same dice at each move.
  const random = seededRandom(seed, String(game));
  const { legal } = inside(game).position;
  if (level === "random" || legal.length === 1) return squareName(game, pick(legal, random));
  if (level === "expert") return squareName(game, yield* engine.bestMove(game, budget, random));
  return squareName(game, engine.moveAtSkill(game, level, random));
}
