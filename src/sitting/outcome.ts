import { type Game, inside } from "../rules/game.js";
import { moverAt, winnerOf } from "../rules/marks.js";

/** How a game stands, naming marks and not players: "X wins", "O to move". */
export function stateInWords(game: Game): string {
  if (game.turn !== null) return `${game.turn} to move`;
  const winner = winnerOf(game.state);
  const { ending } = inside(game).position;
  return `${winner ? `${winner} wins` : "It's a draw"}${ending ? `: ${ending}` : ""}`;
}

/** "O played b2.", or nothing before the first move. */
export function lastMoveInWords({ moves }: Game): string {
  return moves.length > 0 ? `${moverAt(moves.length - 1)} played ${moves.at(-1)}.` : "";
}
