import { type Game, inside } from "../rules/game.js";
import type { Backend } from "./backend.js";

/** For a game that `small/` does not support. Unlike `registry.ts`, it loads no other game's code or weights. */
export async function loadBackend(game: Game): Promise<Backend> {
  const { variant } = inside(game);
  if (variant.family === "ultimate") return (await import("./games/ultimate/searcher.js")).ultimate;
  if (variant.family === "vanishing") return (await import("./games/vanishing/searcher.js")).vanishing;
  if (variant.gravity) return (await import("./games/gravity/searcher.js")).gravity;
  if (variant.misere) return (await import("./games/misere/searcher.js")).misere;
  return (await import("./games/gomoku/searcher.js")).gomoku;
}
