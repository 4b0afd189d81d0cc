// Gives a hint for a board held as an array, and then lets two levels play the game out.
// In a project that has the package installed: node best-move.js
import { Game } from "noughts";
import { chooseMove, hint } from "noughts/async";

let game = Game.fromGrid(["X", "O", null, null, "X", null, null, null, "O"]);
console.log((await hint(game)).reason);

while (game.state === "ongoing") {
  const level = game.turn === "X" ? "expert" : "easy";
  game = game.play(await chooseMove(game, { level, signal: AbortSignal.timeout(60_000) }));
}
for (const row of game.rows) console.log(row.map((mark) => mark ?? ".").join(" "));
console.log(game.state, game.winningLine.join("-"));
