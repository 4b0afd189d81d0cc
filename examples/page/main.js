import { Game } from "noughts";
import { chooseMove } from "noughts/async";

let game = Game.start("connect4");

function show(next) {
  game = next;
  const buttons = game.rows.flatMap((marks, row) =>
    marks.map((mark, column) => buttonFor(mark, "abcdefg"[column], row + 1)),
  );
  document.querySelector("#board").replaceChildren(...buttons);
  document.querySelector("[role=status]").textContent =
    { X: "Your turn", O: "Thinking…" }[game.turn] ?? game.state;
}

function buttonFor(mark, column, row) {
  const button = document.createElement("button");
  button.textContent = mark;
  button.ariaLabel = `${column}${row}, ${mark ?? "empty"}`;
  button.className = game.winningLine.includes(column + row) ? "in-line" : "";
  button.disabled = game.turn !== "X" || game.markAt(`${column}1`) !== null;
  button.onclick = async () => {
    show(game.play(column));
    // It thinks in a worker, so the page stays alive.
    if (game.turn) show(game.play(await chooseMove(game, { level: "hard" })));
  };
  return button;
}

show(game);
