import type { Game } from "../rules/game.js";
import type { Variant } from "../rules/variants/variants.js";
import type { SkillLevel } from "./levels.js";
import type { Random } from "./random.js";
import type { Budget } from "./search/budget.js";
import type { RootMoves } from "./search/root-moves.js";
import type { Steps } from "./search/steps.js";
import type { SkillView } from "./skill.js";
import type { Forced, Proof, Value } from "./values.js";

/** A family of searches. It names the rules under which its cuts are sound, and is given no others. */
export interface Backend<Supported extends Variant = Variant> {
  supports(rules: Variant): rules is Supported;
  /** The searcher's tables stay within `memoryMb`. */
  create(rules: Supported, memoryMb: number): Searcher;
}

/** Where a proof's effort should go. A searcher may ignore it. */
export interface Goal {
  /** Only a win for the side to move is of interest. */
  readonly winOnly?: boolean;
  /** A killer move: one that has won in a position much like this one. */
  readonly killer?: number | undefined;
}

/** What a search for a move believes so far. */
export interface Thought {
  /** In plies. */
  readonly depth: number;
  readonly value: Value;
  /** The move, and what is expected to follow. */
  readonly line: readonly number[];
}

/** Searches open games of one variant, one at a time, on boards and tables of its own. Moves are cells. */
export interface Searcher {
  /** Forgets what earlier searches have left in the tables. */
  clear(): void;
  /** Firms up the value of every move in `root`. With no budget, it gives what can be seen at a glance. */
  analyze(game: Game, root: RootMoves, budget: Budget): Steps<void>;
  /** A proof for the side to move, or undefined if the budget ran out. */
  solve(game: Game, budget: Budget, goal: Goal): Steps<Proof | undefined>;
  /** The move of `expert`. */
  bestMove(game: Game, budget: Budget, random: Random, onThought?: (thought: Thought) => void): Steps<number>;
  skillView(game: Game, level: SkillLevel, random: Random): SkillView;
  /** What a move forces within `plies`, itself included. Where parity fixes who could win then, only that is sought. */
  forcedWithin(game: Game, cell: number, plies: number, budget: Budget): Forced;
  /** Every legal move, first those that a person defending would think of. */
  naturalMoves(game: Game): readonly number[];
  /** Roughly, on a modest machine. It turns a wait into an amount of work. */
  nodesPerSecond(game: Game): number;
}
