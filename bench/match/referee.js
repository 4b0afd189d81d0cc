import { opponentOf, winnerOf } from "../../dist/rules/marks.js";
import { Fault } from "./connection.js";

/** Plays on from `opening` between `players.X` and `players.O`. In a draw there is no `winner`. */
export async function playGame(opening, players) {
  let game = opening;
  let acting;
  try {
    for (acting of ["X", "O"]) await players[acting].newGame(game.width);
    while (game.state === "ongoing") {
      acting = game.turn;
      game = game.play(await players[acting].choose(game));
    }
    return { game, players, winner: players[winnerOf(game.state)] };
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    await players[acting].stop();
    return { game, players, winner: players[opponentOf(acting)], fault, culprit: players[acting] };
  }
}
