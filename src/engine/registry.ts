import { type Game, inside } from "../rules/game.js";
import type { Backend } from "./backend.js";
import { gomoku } from "./games/gomoku/searcher.js";
import { gravity } from "./games/gravity/searcher.js";
import { misere } from "./games/misere/searcher.js";
import { small } from "./games/small/searcher.js";
import { ultimate } from "./games/ultimate/searcher.js";
import { vanishing } from "./games/vanishing/searcher.js";

/** Exactly one supports each variant. */
export const BACKENDS: readonly Backend[] = [small, gomoku, misere, gravity, ultimate, vanishing];

export function backendOf(game: Game): Backend {
  return BACKENDS.filter((backend) => backend.supports(inside(game).variant))[0];
}
