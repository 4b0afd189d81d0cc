import { winnerOf } from "../../rules/marks.js";
import type { View } from "../../sitting/sitting.js";
import { MarkShape } from "../board/mark-shape.js";

export function Scoreboard({ view: { seats, draws, game } }: { view: View }) {
  const [first, second] = seats.map(({ name, mark, wins }, index) => (
    <li key={index} class="seat" data-mark={mark} data-active={mark === (game.turn ?? winnerOf(game.state))}>
      <MarkShape mark={mark} />
      <span class="name">
        {name}
        <span class="unseen">, {mark}, wins: </span>
      </span>
      <b>{wins}</b>
    </li>
  ));
  return (
    <ul class="scoreboard" aria-label="Score">
      {first}
      <li class="draws">
        <span>Draws</span> <b>{draws}</b>
      </li>
      {second}
    </ul>
  );
}
