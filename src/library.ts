import { type Review, summarize } from "./coach/review.js";
import { reviewGame } from "./coach/reviewer.js";
import { type Analysis, analyzeGame } from "./engine/analysis.js";
import { chooseSquare } from "./engine/choose.js";
import { Engine } from "./engine/engine.js";
import { type Level, parseLevel } from "./engine/levels.js";
import { drawSeed } from "./engine/random.js";
import { BACKENDS } from "./engine/registry.js";
import { DEFAULT_TIME_MS, MOST_MEMORY_MB, SOLVE_MEMORY_MB } from "./engine/search/budget.js";
import { finish } from "./engine/search/steps.js";
import { type Solution, solveGame } from "./engine/solution.js";
import { NoughtsError } from "./rules/errors.js";
import { Game } from "./rules/game.js";

// Browsers and Node both have it, and this folder is compiled with the types of neither.
declare const performance: { now(): number };
const clock = (): number => performance.now();

const engine = new Engine(BACKENDS);
/** A proof has a memory budget of its own. */
let solvingEngine = new Engine(BACKENDS, SOLVE_MEMORY_MB);

export interface TimeOptions {
  /** How long to think, in milliseconds. */
  readonly timeMs?: number | undefined;
}

export interface MoveOptions extends TimeOptions {
  /** `expert` by default. */
  readonly level?: Level | undefined;
  /**
   * Any whole number. Below `expert`, the same seed in the same game picks the same square. `expert` does so only
   * if it finishes its search, since how far it gets in its time varies.
   */
  readonly seed?: number | undefined;
}

export interface SolveOptions extends TimeOptions {
  /** How many megabytes the search may take, on top of what your program has. */
  readonly memoryMb?: number | undefined;
}

/** The computer's square. Only `expert` needs time: a second at most, by default. */
export function chooseMove(game: Game, options: MoveOptions = {}): string {
  const { level = "expert", seed = drawSeed(Math.random), timeMs = DEFAULT_TIME_MS } = options;
  check(game, timeMs);
  if (!Number.isInteger(seed)) throw new NoughtsError("bad-option", "seed must be a whole number.");
  return finish(
    chooseSquare(engine, game, engine.begin({ timeMs, clock }), { level: parseLevel(level), seed }),
  );
}

/** The value of every legal move, within a second by default. */
export function analyze(game: Game, { timeMs = DEFAULT_TIME_MS }: TimeOptions = {}): Analysis {
  check(game, timeMs);
  return finish(analyzeGame(engine, game, engine.begin({ timeMs, clock })));
}

/** Proves win, draw or loss for the side to move. By default it takes as long as it needs, and up to 256 MB. */
export function solve(game: Game, options: SolveOptions = {}): Solution {
  const { timeMs = Infinity, memoryMb = SOLVE_MEMORY_MB } = options;
  check(game, timeMs);
  if (typeof memoryMb !== "number" || !(memoryMb >= 1 && memoryMb <= MOST_MEMORY_MB)) {
    throw new NoughtsError("bad-option", `memoryMb must be a number from 1 to ${MOST_MEMORY_MB}.`);
  }
  if (solvingEngine.memoryMb !== memoryMb) solvingEngine = new Engine(BACKENDS, memoryMb);
  return finish(solveGame(solvingEngine, game, solvingEngine.begin({ timeMs, clock })));
}

/**
 * Where the game was lost, and a verdict and a reason for each move. Without `timeMs` it does a fixed amount of
 * work, a few seconds' at most, and gives the same review on any machine.
 */
export function review(game: Game, { timeMs }: TimeOptions = {}): Review {
  check(game, timeMs === undefined ? Infinity : timeMs);
  return summarize(
    game,
    finish(reviewGame(engine, game, timeMs === undefined ? { depth: 1 } : { timeMs, clock })),
  );
}

/** JavaScript callers have no compiler to do this. */
function check(game: Game, timeMs: number): void {
  if (!(game instanceof Game))
    throw new NoughtsError("bad-option", "Expected a Game, from Game.start or Game.parse.");
  if (typeof timeMs !== "number" || !(timeMs >= 0)) {
    throw new NoughtsError("bad-option", "timeMs must be a number of milliseconds, 0 or more.");
  }
}
