import type { Comment } from "../coach/explain.js";
import type { Findings } from "../coach/review.js";
import type { Trial } from "../coach/trial.js";
import type { Analysis } from "../engine/analysis.js";
import type { Level } from "../engine/levels.js";
import type { Solution } from "../engine/solution.js";
import type { Attempt } from "../learn/attempt.js";
import type { Challenge, Puzzle } from "../learn/puzzle.js";
import type { Mark } from "../rules/marks.js";

/** What a worker can be asked, and what it answers. All of it crosses a message port, so it is plain data. */
export interface Answers {
  move: string;
  hint: Comment;
  analyze: Analysis;
  review: Findings;
  try: Trial;
  solve: Solution;
  attempt: Attempt;
  mistakes: Puzzle[];
  pose: Puzzle | null;
}

export interface Task<Kind extends keyof Answers = keyof Answers> {
  readonly kind: Kind;
  readonly record: string;
  /** No limit by default. */
  readonly timeMs?: number;
  /** For a review with no time: a multiple of its usual work. */
  readonly depth?: number;
  readonly memoryMb?: number;
  readonly seed?: number;
  readonly level?: Level;
  /** What the record's last move is an attempt at. */
  readonly challenge?: Challenge;
  /** Whose mistakes are sought. */
  readonly marks?: readonly Mark[];
}

export type Answer = Answers[keyof Answers];

/** It cancels the request before it. With no task, that is all it does. */
export interface Request {
  readonly id: number;
  readonly task: Task | null;
}

/** An answer that is not `done` will be followed by a firmer one. */
export type Reply =
  | { readonly id: number; readonly answer: Answer; readonly done: boolean }
  | { readonly id: number; readonly failed: true };
