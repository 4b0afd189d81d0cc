import type { Game } from "../rules/game.js";
import { type Mark, opponentOf, winFor } from "../rules/marks.js";
import type { Evidence, Finding } from "./reason.js";
import type { Tactics } from "./tactics.js";
import { aboutThreats, lineOnBoard } from "./threat-reasons.js";

/** The reason where a line loses: what is a threat elsewhere is here a square that its owner must keep off. */
export function misereReason(evidence: Evidence, tactics: Tactics): Finding | undefined {
  const { before, after, mover } = evidence;
  const opponent = opponentOf(mover);
  const isCornered = (game: Game, mark: Mark): boolean =>
    tactics.threats(game, mark).length === game.legalSquares.length;

  if (after.state === winFor(opponent)) {
    return {
      kind: isCornered(before, mover) ? "no-safe-square" : "makes-losing-line",
      lines: [lineOnBoard(evidence)],
    };
  }
  if (after.state === "ongoing" && isCornered(after, opponent)) {
    return aboutThreats("leaves-no-safe-square", tactics.threats(after, opponent));
  }
  return undefined;
}
