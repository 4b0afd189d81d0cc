import { analyzeGame, type MoveValue } from "../engine/analysis.js";
import type { Engine } from "../engine/engine.js";
import { bestOf } from "../engine/random.js";
import type { Budget } from "../engine/search/budget.js";
import { finish } from "../engine/search/steps.js";
import { merit } from "../engine/values.js";
import { type Game, rewound } from "../rules/game.js";
import { type State, winnerOf } from "../rules/marks.js";
import { type Comment, explain } from "./explain.js";
import type { Verdict } from "./verdict.js";

export interface ReviewedMove {
  readonly square: string;
  readonly verdict: Verdict;
  /** After `slower` or `mistake`, the squares that would have been best. */
  readonly better?: readonly string[];
  readonly reason: string;
}

export interface Review {
  readonly record: string;
  readonly state: State;
  readonly moves: readonly ReviewedMove[];
}

/** A comment on each move. Works from the end backwards, so what is proven late serves the moves before. */
export function commentOn(engine: Engine, game: Game, budget: Budget): Comment[] {
  const analyzeAt = (ply: number): readonly MoveValue[] =>
    finish(analyzeGame(engine, rewound(game, ply), budget.portion(1 / (ply + 1)))).moves;
  const comments: Comment[] = [];
  let replies = game.moves.length > 0 ? analyzeAt(game.moves.length) : [];
  for (let ply = game.moves.length - 1; ply >= 0; ply--) {
    const moves = analyzeAt(ply).map((move) =>
      move.square === game.moves[ply] ? withHindsight(move, replies) : move,
    );
    const played = moves[moves.findIndex((move) => move.square === game.moves[ply])];
    comments.unshift(explain(rewound(game, ply), moves, played, replies));
    replies = moves;
  }
  return comments;
}

/** A move's value, firmed up by those of the replies to it, which have had a search of their own. */
function withHindsight(move: MoveValue, replies: readonly MoveValue[]): MoveValue {
  const { square } = move;
  const [best] = bestOf(replies, merit);
  if (move.result !== "unknown" || best === undefined) return move;
  if (best.result === "win") return { square, result: "loss" };
  if (replies.some(({ result }) => result === "unknown")) return move;
  return { square, result: best.result === "loss" ? "win" : "draw" };
}

export function summarize(game: Game, comments: readonly Comment[]): Review {
  const moves = comments.map(({ played, verdict, better, text }) => ({
    square: played.square,
    verdict,
    ...(better.length > 0 && { better }),
    reason: text,
  }));
  return { record: String(game), state: game.state, moves };
}

/** The index of the move that lost the game: the loser's last that was not already in a lost position. */
export function losingMove(game: Game, comments: readonly Comment[]): number | null {
  const winner = winnerOf(game.state);
  const index = comments.findLastIndex(({ reason, top }) => reason.mover !== winner && top.result !== "loss");
  return winner !== null && index >= 0 && comments[index].played.result === "loss" ? index : null;
}
