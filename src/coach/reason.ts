import type { Game } from "../rules/game.js";
import type { Mark } from "../rules/marks.js";
import type { Judgement } from "./verdict.js";

export type ReasonKind =
  // Lines and threats
  | "wins"
  | "misses-win"
  | "misses-block"
  | "blocks"
  | "blocks-one-of-two"
  | "fork"
  | "stops-fork"
  | "allows-fork"
  | "misses-fork"
  | "threatens"
  // Five in a row
  | "open-four"
  | "double-four"
  | "four-three"
  | "double-three"
  | "makes-four"
  | "makes-open-three"
  | "blocks-four"
  | "blocks-open-three"
  | "leaves-open-three"
  // Misère
  | "makes-losing-line"
  | "no-safe-square"
  | "leaves-no-safe-square"
  // Gravity
  | "opens-square-above"
  | "blocks-but-opens-above"
  | "stacked-threats"
  | "spoils-own-threat"
  | "makes-waiting-threat"
  // Vanishing
  | "unblockable-threat"
  | "cannot-block"
  | "ignores-false-threat"
  | "blocks-false-threat"
  // Ultimate
  | "wins-third-board"
  | "misses-third-board"
  | "allows-third-board"
  | "wins-board"
  | "saves-board"
  | "misses-board"
  | "gives-free-move"
  | "sends-to-capture"
  | "sends-harmlessly"
  // From values alone
  | "forces-win"
  | "slower-win"
  | "misses-forced-win"
  | "allows-forced-win"
  | "only-draw"
  | "only-hope"
  | "holds-draw"
  | "ends-in-draw"
  | "already-lost"
  | "loses-sooner"
  | "probably-best"
  | "probably-fine"
  | "passes-up-win"
  | "probably-worse";

export type StepKind =
  | Extract<
      ReasonKind,
      | "open-four"
      | "double-four"
      | "four-three"
      | "double-three"
      | "makes-four"
      | "makes-open-three"
      | "wins-board"
    >
  | "block"
  | "quiet";

/** One of the winner's moves in a forced win. */
export interface Step {
  readonly kind: StepKind;
  readonly square: string;
  readonly board?: string;
}

/** What a rule of thumb found: the squares that its sentence names, and the lines to draw. */
export interface Finding {
  readonly kind: ReasonKind;
  readonly squares?: readonly string[];
  readonly lines?: readonly (readonly string[])[];
  /** A number of the mover's own moves. */
  readonly count?: number | undefined;
  /** The name of the region that it is about. */
  readonly board?: string;
  /** How the win that it speaks of goes. */
  readonly plan?: readonly Step[];
  /** A second fact, which points the same way or the other way. */
  readonly also?: Finding | undefined;
  readonly despite?: Finding | undefined;
}

/** Why a move is good or bad, as data. `words.ts` makes a sentence of it. */
export interface Reason extends Finding {
  readonly mover: Mark;
  readonly square: string;
  /** Where a move is a choice of column. */
  readonly column?: string | undefined;
  readonly squares: readonly string[];
  readonly lines: readonly (readonly string[])[];
}

/** All that is known of a move when its reason is sought. */
export interface Evidence extends Judgement {
  readonly before: Game;
  readonly after: Game;
  readonly mover: Mark;
  /** A reply that wins, where one is known. */
  readonly refutation: string | undefined;
  /** What the winner's moves do, in a line that starts with one of them. */
  readonly planOf: (game: Game, line: readonly string[]) => Step[];
}

/** All that a reason speaks of, for a front end to draw. */
export function subjectsOf(reason: Reason | undefined): Pick<Reason, "squares" | "lines"> {
  const findings = [reason, reason?.also, reason?.despite];
  return {
    squares: [...new Set(findings.flatMap((finding) => finding?.squares ?? []))],
    lines: findings.flatMap((finding) => finding?.lines ?? []),
  };
}
