import type { Thought } from "../engine/backend.js";
import { Engine } from "../engine/engine.js";
import { seededRandom } from "../engine/random.js";
import { BACKENDS } from "../engine/registry.js";
import type { Clock } from "../engine/search/budget.js";
import { finish } from "../engine/search/steps.js";
import { estimated } from "../engine/values.js";
import type { Game } from "../rules/game.js";
import { squareName } from "../rules/geometry/squares.js";

export interface Allowance {
  readonly seed: number;
  readonly timeMs: number;
  readonly memoryMb: number;
}

export type Choose = (game: Game, allowance: Allowance, onThought: (thought: Thought) => void) => string;

/** `expert`, on an engine that lasts from move to move. Its last thought is always of the move that it plays. */
export function expertOn(clock: Clock): Choose {
  let engine: Engine | undefined;
  return (game, { seed, timeMs, memoryMb }, onThought) => {
    if (engine?.memoryMb !== memoryMb) engine = new Engine(BACKENDS, memoryMb);
    let last: Thought = { depth: 0, value: estimated(0), line: [] };
    const hear = (thought: Thought): void => {
      last = thought;
      onThought(thought);
    };
    const cell = finish(engine.bestMove(game, engine.begin({ timeMs, clock }), seededRandom(seed), hear));
    if (last.line[0] !== cell) onThought({ ...last, line: [cell] });
    return squareName(game, cell);
  };
}
