import { type BotReport, check } from "./check/check.js";
import { type BotFunction, functionBot } from "./check/function-bot.js";
import { hintFor } from "./coach/hint.js";
import { type Review, summarize } from "./coach/review.js";
import { reviewGame } from "./coach/reviewer.js";
import { type Analysis, analyzeGame } from "./engine/analysis.js";
import { chooseSquare } from "./engine/choose.js";
import { Engine } from "./engine/engine.js";
import { seededRandom } from "./engine/random.js";
import { BACKENDS } from "./engine/registry.js";
import { SOLVE_MEMORY_MB } from "./engine/search/budget.js";
import { finish } from "./engine/search/steps.js";
import { type Solution, solveGame } from "./engine/solution.js";
import {
  checkedMove,
  checkedSolve,
  checkedTime,
  type Hint,
  type MoveOptions,
  type SolveOptions,
  type TimeOptions,
} from "./library-options.js";
import { NoughtsError } from "./rules/errors.js";
import { Game } from "./rules/game.js";

// Browsers and Node both have it, and this folder is compiled with the types of neither.
declare const performance: { now(): number };
const clock = (): number => performance.now();

const engine = new Engine(BACKENDS);
/** A proof has a memory budget of its own. */
let solvingEngine = new Engine(BACKENDS, SOLVE_MEMORY_MB);

/** The computer's square. Only `expert` needs time: a second at most, by default. */
export function chooseMove(game: Game, options: MoveOptions = {}): string {
  const { timeMs, ...choice } = checkedMove(game, options);
  return finish(chooseSquare(engine, game, engine.begin({ timeMs, clock }), choice));
}

/** A best square and the reason for it, within a second by default. */
export function hint(game: Game, options: TimeOptions = {}): Hint {
  const budget = engine.begin({ timeMs: checkedTime(game, options), clock });
  const { played, text } = finish(hintFor(engine, game, budget, seededRandom(0, String(game))));
  return { square: played.square, reason: text };
}

/** The value of every legal move, within a second by default. */
export function analyze(game: Game, options: TimeOptions = {}): Analysis {
  return finish(analyzeGame(engine, game, engine.begin({ timeMs: checkedTime(game, options), clock })));
}

/** Proves win, draw or loss for the side to move. By default it takes as long as it needs, and up to 256 MB. */
export function solve(game: Game, options: SolveOptions = {}): Solution {
  const { timeMs, memoryMb } = checkedSolve(game, options);
  if (solvingEngine.memoryMb !== memoryMb) solvingEngine = new Engine(BACKENDS, memoryMb);
  return finish(solveGame(solvingEngine, game, solvingEngine.begin({ timeMs, clock })));
}

/**
 * Where the game was lost, and a verdict and a reason for each move. Without `timeMs` it does a fixed amount of
 * work, a few seconds' at most, and gives the same review on any machine.
 */
export function review(game: Game, { timeMs }: TimeOptions = {}): Review {
  checkedTime(game, { timeMs });
  return summarize(
    game,
    finish(reviewGame(engine, game, timeMs === undefined ? { depth: 1 } : { timeMs, clock })),
  );
}

/** Tries to beat a function as X and as O: with every possible opponent where that is feasible, or else with the engine. */
export async function checkBot(
  choose: BotFunction,
  { variant }: { readonly variant?: string | undefined } = {},
): Promise<BotReport> {
  if (typeof choose !== "function")
    throw new NoughtsError("bad-option", "Expected a function from a Game to a square.");
  return check(choose.name || "bot", functionBot(choose), Game.start(variant), engine, clock);
}
