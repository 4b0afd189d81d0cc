import { Engine } from "../engine/engine.js";
import { small } from "../engine/games/small/searcher.js";
import { loadBackend } from "../engine/load-backend.js";
import type { Game } from "../rules/game.js";

let engine = new Engine([small]);

/** Loads only this game's code and weights, so that a command starts quickly. Games of one kind share their tables. */
export async function engineFor(game: Game): Promise<Engine> {
  if (!engine.supports(game)) engine = new Engine([small, await loadBackend(game)]);
  return engine;
}
