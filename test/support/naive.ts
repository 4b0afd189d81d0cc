// The engine's naive twins. They know only what `Game` tells anyone, and have no cuts at all.
import { squaresOf } from "./games.js";

const OPPOSITE = { win: "loss", loss: "win", draw: "draw" };

/** Higher is better for the player: quick wins first, slow losses last but one. */
export const rank = ({ result, plies }) => ({ win: 1000 - plies, draw: 0, loss: plies - 1000 })[result];

export const bestValue = (values) =>
  values.reduce((best, value) => (rank(value) > rank(best) ? value : best));

/** `analyze`'s moves as the naive searches give them. The lines have tests of their own. */
export const withoutLines = (moves) => moves.map(({ line, ...value }) => value);

const marksOf = (game) =>
  squaresOf(game)
    .map((square) => game.markAt(square) ?? ".")
    .join("");

/** Plain minimax with a memo. Returns a function from a game to the value of each of its moves. */
export function naiveMinimax(keyOf = (game) => game.variant + marksOf(game)) {
  const memo = new Map();
  function valueOfMove(game, square) {
    const next = game.play(square);
    if (next.state === "draw") return { square, result: "draw" };
    if (next.state !== "ongoing") {
      return { square, result: next.state[0] === game.turn.toLowerCase() ? "win" : "loss", plies: 1 };
    }
    const { result, plies } = bestValue(valuesOf(next));
    return result === "draw" ? { square, result } : { square, result: OPPOSITE[result], plies: plies + 1 };
  }
  function valuesOf(game) {
    const key = keyOf(game);
    if (!memo.has(key))
      memo.set(
        key,
        game.legalSquares.map((square) => valueOfMove(game, square)),
      );
    return memo.get(key);
  }
  return valuesOf;
}
