import { winnerOf } from "../../rules/marks.js";
import type { View } from "../../session/session.js";
import { MarkShape } from "../board/mark-shape.js";

export function Scoreboard({ view: { seats, draws, game, state } }: { view: View }) {
  const active = state === "ongoing" ? game.turn : winnerOf(state);
  const [first, second] = seats.map(({ name, mark, wins, isConnected }, index) => (
    <li key={index} class="seat" data-mark={mark} data-active={mark === active}>
      <MarkShape mark={mark} />
      <span class="name">
        <bdi>{name}</bdi>
        {isConnected !== undefined && (
          <span class="presence" data-connected={isConnected}>
            {isConnected ? " connected" : " away"}
          </span>
        )}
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
