import type { Game } from "../../rules/game.js";
import { PRESETS } from "../../rules/variants/variants.js";
import { boardOf } from "../../session/board.js";

export function titleOf({ variant, width, height }: Game): string {
  return PRESETS.find((preset) => preset.variant === variant)?.title ?? `${width}×${height}`;
}

export function HowToPlay({ game }: { game: Game }) {
  return (
    <section class="how-to-play">
      <h3>How to play {titleOf(game)}</h3>
      <p>{boardOf(game).howToPlay.join(" ")}</p>
    </section>
  );
}
