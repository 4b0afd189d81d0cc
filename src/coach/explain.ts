import type { MoveValue } from "../engine/analysis.js";
import { type Game, inside } from "../rules/game.js";
import { moverAt } from "../rules/marks.js";
import { gomokuReason } from "./gomoku-reasons.js";
import { misereReason } from "./misere-reasons.js";
import type { Evidence, Finding, Reason } from "./reason.js";
import { lineTactics } from "./tactics.js";
import { threatReason } from "./threat-reasons.js";
import { ultimateReason } from "./ultimate-reasons.js";
import { valueReason } from "./value-reasons.js";
import { vanishingReason } from "./vanishing-reasons.js";
import { type Judgement, judge } from "./verdict.js";
import { inWords } from "./words.js";

/** A move with its verdict and its reason, as data and as a sentence. */
export interface Comment extends Judgement {
  readonly reason: Reason;
  readonly text: string;
}

/** Comments on `played`, one of the `moves` that were open in `before`. */
export function explain(
  before: Game,
  moves: readonly MoveValue[],
  played: MoveValue,
  replies: readonly MoveValue[] = [],
): Comment {
  const { square } = played;
  const judgement = judge(moves, played);
  const mover = moverAt(before.moves.length);
  const evidence = { ...judgement, before, after: before.play(square), mover, replies };
  const reason = {
    mover,
    square,
    squares: [],
    lines: [],
    ...(boardReason(evidence) ?? valueReason(evidence)),
  };
  return { ...judgement, reason, text: inWords(reason) };
}

function boardReason(evidence: Evidence): Finding | undefined {
  const { variant } = inside(evidence.before);
  if (variant.family === "ultimate") return ultimateReason(evidence);
  if (variant.family === "vanishing") return vanishingReason(evidence);
  if (variant.misere) return misereReason(evidence, lineTactics(variant));
  return (variant.k === 5 ? gomokuReason : threatReason)(evidence, lineTactics(variant));
}
