import { type Game, inside } from "../rules/game.js";
import { squareName } from "../rules/geometry/squares.js";
import { type Mark, opponentOf } from "../rules/marks.js";
import type { Engine } from "./engine.js";
import type { Budget } from "./search/budget.js";
import { finish } from "./search/steps.js";
import type { Decided } from "./values.js";

const FIRST_TRY_NODES = 128;

/**
 * The moves from a proven position to the end of the game. The winner keeps to a proven win, and the loser defends
 * as a person would. With a distance, both play their best, and the line is exactly that long.
 *
 * It asks again for proofs that the engine's tables still hold, so it is cheap, and is never cut short.
 */
export function principalVariation(engine: Engine, from: Game, value: Decided, budget: Budget): number[] {
  const { turn } = inside(from).position;
  const winner: Mark = value.result === "win" ? turn : opponentOf(turn);
  const unlimited = budget.unlimited();
  const line: number[] = [];
  for (let game = from; game.state === "ongoing"; ) {
    const plies = value.plies && value.plies - line.length;
    const cell = (game.turn === winner ? attack : defence)(engine, game, plies, unlimited);
    line.push(cell);
    game = game.play(squareName(game, cell));
  }
  return line;
}

/** What follows a move of this value. */
export function lineAfter(
  engine: Engine,
  game: Game,
  cell: number,
  value: Decided,
  budget: Budget,
): number[] {
  const result = value.result === "win" ? "loss" : "win";
  const rest: Decided = value.plies === undefined ? { result } : { result, plies: value.plies - 1 };
  return principalVariation(engine, game.play(squareName(game, cell)), rest, budget);
}

function attack(engine: Engine, game: Game, plies: number | undefined, budget: Budget): number {
  const cell =
    plies === undefined
      ? finish(engine.solve(game, budget, { winOnly: true }))?.cell
      : soonestFound(
          engine,
          game,
          budget,
          (move, part) => engine.forcedWithin(game, move, plies, part) === "win",
        );
  if (cell === undefined) throw new Error(`A win that was proven has gone missing in ${game}.`);
  return cell;
}

function defence(engine: Engine, game: Game, plies: number | undefined, budget: Budget): number {
  const [natural] = engine.naturalMoves(game);
  if (plies === undefined || plies <= 2) return natural;
  const holdsOut = (move: number, part: Budget): boolean =>
    engine.forcedWithin(game, move, plies - 2, part) !== "loss";
  return soonestFound(engine, game, budget, holdsOut) ?? natural;
}

/** A move that passes the test. Those that the tables know pass at once, so no other is given long. */
function soonestFound(
  engine: Engine,
  game: Game,
  budget: Budget,
  test: (cell: number, budget: Budget) => boolean,
): number | undefined {
  let moves = engine.naturalMoves(game);
  for (let nodes = FIRST_TRY_NODES; moves.length > 0; nodes *= 4) {
    const undecided: number[] = [];
    for (const cell of moves) {
      const passes = budget.attempt((part) => test(cell, part), 1, nodes);
      if (passes) return cell;
      if (passes === undefined) undecided.push(cell);
    }
    moves = undecided;
  }
  return undefined;
}
