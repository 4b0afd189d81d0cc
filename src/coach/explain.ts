import type { MoveValue } from "../engine/analysis.js";
import { type Game, inside } from "../rules/game.js";
import type { Rules } from "../rules/position.js";
import { gomokuPlan, gomokuReason } from "./gomoku-reasons.js";
import { gravityReason } from "./gravity-reasons.js";
import { misereReason } from "./misere-reasons.js";
import type { Evidence, Finding, Reason } from "./reason.js";
import { lineTactics } from "./tactics.js";
import { threatReason } from "./threat-reasons.js";
import { ultimatePlan, ultimateReason } from "./ultimate-reasons.js";
import { valueReason } from "./value-reasons.js";
import { vanishingReason } from "./vanishing-reasons.js";
import { type Judgement, judge } from "./verdict.js";
import { inWords } from "./words.js";

/** A move with its verdict and its reason, as data and as a sentence. */
export interface Comment extends Judgement {
  readonly reason: Reason;
  readonly text: string;
}

/** What a review knows of a move beyond the values of its position. */
interface Hindsight {
  /** A reply that wins. */
  readonly refutation?: string | undefined;
  /** For a move that loses: an unproven one that stood up to a hard look. */
  readonly defence?: MoveValue | undefined;
}

/** Comments on `played`, one of the `moves` that were open in `before`. */
export function explain(
  before: Game,
  moves: readonly MoveValue[],
  played: MoveValue,
  { refutation, defence }: Hindsight = {},
): Comment {
  const { square } = played;
  const judgement = { ...judge(moves, played), ...(defence && { top: defence, better: [defence.square] }) };
  const mover = inside(before).position.turn;
  const evidence = {
    ...judgement,
    before,
    after: before.play(square),
    mover,
    refutation: played.line?.[0] ?? refutation,
  };
  const { gravity }: Rules = inside(before).variant;
  const reason = {
    mover,
    square,
    ...(gravity && { column: square[0] }),
    squares: [],
    lines: [],
    ...findReason(evidence),
  };
  // A fork is a win in three plies, whether or not the search came as far as measuring it.
  const isSlower = reason.kind === "misses-fork" && played.result === "win" && played.plies === undefined;
  const slower = isSlower && ({ verdict: "slower", better: reason.squares.slice(0, 1) } as const);
  return { ...judgement, ...slower, reason, text: inWords(reason) };
}

function findReason(facts: Omit<Evidence, "planOf">): Finding {
  const { variant } = inside(facts.before);
  const evidence: Evidence = { ...facts, planOf: () => [] };
  if (variant.family === "ultimate") return reasonBy(ultimateReason, { ...facts, planOf: ultimatePlan });
  if (variant.family === "vanishing") return reasonBy(vanishingReason, evidence);
  if (variant.gravity) return reasonBy((all) => gravityReason(all, variant), evidence);
  const tactics = lineTactics(variant);
  if (variant.misere) return reasonBy((all) => misereReason(all, tactics), evidence);
  if (variant.k !== 5) return reasonBy((all) => threatReason(all, tactics), evidence);
  const planOf: Evidence["planOf"] = (game, line) => gomokuPlan(game, line, tactics);
  return reasonBy((all) => gomokuReason(all, tactics), { ...facts, planOf });
}

function reasonBy(onBoard: (evidence: Evidence) => Finding | undefined, evidence: Evidence): Finding {
  return onBoard(evidence) ?? valueReason(evidence);
}
