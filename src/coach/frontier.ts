// Where a game was lost is the frontier between the positions that are proven lost and those that are not.
import type { Engine } from "../engine/engine.js";
import type { Budget } from "../engine/search/budget.js";
import type { RootMove } from "../engine/search/root-moves.js";
import type { Steps } from "../engine/search/steps.js";
import { OPPOSITE, type Proof } from "../engine/values.js";
import type { Game } from "../rules/game.js";
import { squareName } from "../rules/geometry/squares.js";
import { type PlayedTurn, type Turn, wasPlayed } from "./turns.js";

/** How much one question about a position may take. */
export interface Effort {
  /** For what is cheap if it comes at all. */
  readonly glance: (game: Game) => Budget;
  /** For a proof that is worth looking hard for. */
  readonly full: (game: Game) => Budget;
}

/** Takes a proof about a position into what is known of its moves. */
export function learn({ root }: Turn, proof: Proof | undefined): void {
  if (proof?.cell !== undefined) root.at(proof.cell).prove("win", proof.plies);
  if (proof?.result === "loss") for (const move of root.all) move.prove("loss");
}

/**
 * For a turn whose move is proven to lose: a move that is proven not to, or else the most promising one against
 * which the hardest look found no win. Undefined if every move loses, which is then proven in `root`.
 */
export function* findDefence(engine: Engine, turn: PlayedTurn, effort: Effort): Steps<RootMove | undefined> {
  const { game, root, next } = turn;
  const proven = (): RootMove | undefined => root.having("win").at(0) ?? root.having("draw").at(0);
  if (root.unproven.length > 0) learn(turn, yield* engine.solve(game, effort.glance(game)));
  if (root.unproven.length > 0) yield* engine.analyze(game, root, effort.glance(game));

  // The alternatives meet the reply that beat the move played, so they are tested no less hard than it was.
  let killer = wasPlayed(next) ? next.played.cell : next.root.having("win").at(0)?.cell;
  for (const move of root.unproven) {
    if (proven()) break;
    const after = game.play(squareName(game, move.cell));
    const proof = yield* engine.solve(after, effort.full(after), { winOnly: true, killer });
    if (!proof) return move;
    move.prove(OPPOSITE[proof.result]);
    killer = proof.cell;
    yield;
  }
  return proven();
}
