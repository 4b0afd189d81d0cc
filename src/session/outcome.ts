import { type Game, inside, moverOf } from "../rules/game.js";
import { parseSquare } from "../rules/geometry/squares.js";
import { type Mark, winnerOf } from "../rules/marks.js";

/** How a game stands, by default naming marks and not players: "X wins", "O to move". */
export function stateInWords(game: Game, nameOf: (mark: Mark) => string = String): string {
  if (game.turn !== null) return `${nameOf(game.turn)} to move`;
  const winner = winnerOf(game.state);
  const { ending } = inside(game).position;
  return `${winner ? `${nameOf(winner)} wins` : "It's a draw"}${ending ? `: ${ending}` : ""}`;
}

/** The last move and what it has brought about: "O played b2. The X on a1 goes next." */
export function newsOf(game: Game): string {
  const { moves } = game;
  const { notice, regions = [] } = inside(game).position;
  const last = moves.at(-1);
  if (last === undefined) return "";
  const closed = regions.find(({ cells, result }) => result && cells.includes(parseSquare(game, last)));
  const effect = closed ? ` and ${closed.result === "draw" ? "filled" : "won"} the ${closed.name}` : "";
  return `${moverOf(game, moves.length - 1)} played ${last}${effect}.${notice ? ` ${notice}` : ""}`;
}
