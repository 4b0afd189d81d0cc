export type { LostAt, Review, ReviewedMove } from "./coach/review.js";
export type { Verdict } from "./coach/verdict.js";
export type { Analysis, MoveValue } from "./engine/analysis.js";
export type { Level } from "./engine/levels.js";
export type { Solution } from "./engine/solution.js";
export {
  analyze,
  chooseMove,
  type MoveOptions,
  review,
  type SolveOptions,
  solve,
  type TimeOptions,
} from "./library.js";
export { type ErrorCode, NoughtsError } from "./rules/errors.js";
export { Game } from "./rules/game.js";
export type { Mark, State } from "./rules/marks.js";
