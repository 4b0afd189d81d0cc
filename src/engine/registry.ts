import { type Game, inside } from "../rules/game.js";
import { parseSquare } from "../rules/geometry/squares.js";
import type { Engine } from "./engine.js";
import { LargeEngine } from "./games/gomoku/engine.js";
import { MisereEngine } from "./games/misere/engine.js";
import { MOST_CELLS } from "./games/small/bitboards.js";
import { SmallEngine } from "./games/small/engine.js";
import { UltimateEngine } from "./games/ultimate/engine.js";
import { VanishingEngine } from "./games/vanishing/engine.js";
import { DEFAULT_MEMORY_MB } from "./search/budget.js";

/** The search that suits an open game. `memoryMb` bounds the tables that could grow without end. */
export function engineFor(game: Game, memoryMb = DEFAULT_MEMORY_MB): Engine {
  const { variant, position } = inside(game);
  if (variant.family === "vanishing") {
    const played = game.moves.map((square) => parseSquare(game, square));
    return new VanishingEngine(position, played);
  }
  if (variant.family === "ultimate") return new UltimateEngine(position);
  if (position.cells.length <= MOST_CELLS) return new SmallEngine(variant, position);
  return variant.misere
    ? new MisereEngine(variant, position, memoryMb)
    : new LargeEngine(variant, position, memoryMb);
}
