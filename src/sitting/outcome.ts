import { type Game, inside } from "../rules/game.js";
import { winnerOf } from "../rules/marks.js";

/** How a game stands, naming marks and not players: "X wins", "O to move". */
export function stateInWords(game: Game): string {
  if (game.turn !== null) return `${game.turn} to move`;
  const winner = winnerOf(game.state);
  const { ending } = inside(game).position;
  return `${winner ? `${winner} wins` : "It's a draw"}${ending ? `: ${ending}` : ""}`;
}
