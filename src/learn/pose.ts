import { type Comment, explain } from "../coach/explain.js";
import { valuesOf } from "../engine/analysis.js";
import type { Engine } from "../engine/engine.js";
import { Budget } from "../engine/search/budget.js";
import { RootMoves } from "../engine/search/root-moves.js";
import { finish } from "../engine/search/steps.js";
import type { Value } from "../engine/values.js";
import { type Game, inside } from "../rules/game.js";
import { squareName, squareNames } from "../rules/geometry/squares.js";
import { winnerOf } from "../rules/marks.js";
import { type Goal, idOf, type Puzzle, pliesToWin } from "./puzzle.js";
import { themeOf } from "./themes.js";

// Each makes a puzzle of a position, with every solution proven; or nothing, if there is none or the budget runs out.

export const LONGEST_WIN = 8;

/** "Win in N", for the least N. */
export function poseWin(engine: Engine, game: Game, budget: Budget): Puzzle | undefined {
  return budget.attempt((part) => {
    for (let moves = 1; moves <= LONGEST_WIN; moves++) {
      const plies = pliesToWin(game, moves);
      const wins = legalOf(game).filter((cell) => engine.forcedWithin(game, cell, plies, part) === "win");
      if (wins.length > 0) return puzzleOf(engine, game, "win", moves, wins, { result: "win", plies });
    }
    return undefined;
  });
}

/** For a drawn position in which some move loses. */
export function poseSave(engine: Engine, game: Game, budget: Budget): Puzzle | undefined {
  const saves: number[] = [];
  for (const cell of legalOf(game)) {
    const after = game.play(squareName(game, cell));
    const forOpponent = after.turn ? finish(engine.solve(after, budget))?.result : resultOfEnded(after, game);
    if (forOpponent === undefined || forOpponent === "loss") return undefined;
    if (forOpponent === "draw") saves.push(cell);
  }
  return puzzleOf(engine, game, "save", 1, saves, { result: "draw" });
}

/** For a position in which some moves, and not all, let the opponent win with so many of their own. */
export function poseStop(engine: Engine, game: Game, moves: number, budget: Budget): Puzzle | undefined {
  const plies = pliesToWin(game, moves) + 1;
  const stops = budget.attempt((part) =>
    legalOf(game).filter((cell) => engine.forcedWithin(game, cell, plies, part) !== "loss"),
  );
  return stops && puzzleOf(engine, game, "stop", moves, stops);
}

/** The coach's word on a move, given what is proven of it. */
export function commentOn(engine: Engine, game: Game, cell: number, value?: Value): Comment {
  const root = new RootMoves(legalOf(game));
  finish(engine.analyze(game, root, Budget.ofNodes(0)));
  const move = root.at(cell);
  if (value && !move.isExact) move.value = value;
  const moves = valuesOf(game, root);
  return explain(game, moves, moves[move.index]);
}

function puzzleOf(
  engine: Engine,
  game: Game,
  goal: Goal,
  moves: number,
  cells: number[],
  value?: Value,
): Puzzle | undefined {
  if (cells.length === 0 || cells.length === legalOf(game).length) return undefined;
  const record = String(game);
  const theme = themeOf(game, commentOn(engine, game, cells[0], value));
  return { id: idOf(record), record, goal, moves, solutions: squareNames(game, cells), theme };
}

function legalOf(game: Game): readonly number[] {
  return inside(game).position.legal;
}

function resultOfEnded(after: Game, before: Game): "win" | "draw" | "loss" {
  const winner = winnerOf(after.state);
  if (winner === null) return "draw";
  return winner === before.turn ? "loss" : "win";
}
