import type { Comment } from "../coach/explain.js";
import { reviewGame } from "../coach/reviewer.js";
import type { Engine } from "../engine/engine.js";
import type { Budget } from "../engine/search/budget.js";
import { reporting, type Steps } from "../engine/search/steps.js";
import { type Game, rewound } from "../rules/game.js";
import type { Mark } from "../rules/marks.js";
import { poseSave, poseStop, poseWin } from "./pose.js";
import type { Puzzle } from "./puzzle.js";

const REVIEW_DEPTH = 0.3;
const SECONDS_TO_POSE = 0.5;
/** The last ones of a game, which are the plainest. */
const MOST_A_GAME = 3;
const LONGEST_STOP = 4;

/** The proven mistakes that these marks made in a game, as puzzles. */
export function* mistakesIn(engine: Engine, game: Game, marks: readonly Mark[]): Steps<Puzzle[]> {
  const { comments } = yield* reporting(reviewGame(engine, game, { depth: REVIEW_DEPTH }), () => {});
  const puzzles: Puzzle[] = [];
  for (const [ply, comment] of [...comments.entries()].reverse()) {
    const isSlip = comment.better.length > 0 && comment.verdict !== "slower";
    if (!isSlip || !marks.includes(comment.reason.mover) || puzzles.length === MOST_A_GAME) continue;
    const puzzle = poseAgainst(engine, rewound(game, ply), comment);
    if (puzzle && !puzzle.solutions.includes(comment.played.square)) puzzles.push(puzzle);
    yield;
  }
  return puzzles;
}

/** For a link to a puzzle that is not in the catalogue. */
export function poseAny(engine: Engine, game: Game): Puzzle | undefined {
  return (
    poseWin(engine, game, effort(engine, game)) ??
    poseSave(engine, game, effort(engine, game)) ??
    poseShortestStop(engine, game)
  );
}

function poseAgainst(engine: Engine, game: Game, { top, played }: Comment): Puzzle | undefined {
  if (top.result === "win") return poseWin(engine, game, effort(engine, game));
  if (top.result === "draw") return poseSave(engine, game, effort(engine, game));
  return poseShortestStop(engine, game, played.square);
}

/** One that `wrong` does not solve. */
function poseShortestStop(engine: Engine, game: Game, wrong = ""): Puzzle | undefined {
  const budget = effort(engine, game);
  for (let moves = 1; moves <= LONGEST_STOP; moves++) {
    const puzzle = poseStop(engine, game, moves, budget);
    if (puzzle && !puzzle.solutions.includes(wrong)) return puzzle;
  }
  return undefined;
}

function effort(engine: Engine, game: Game): Budget {
  return engine.begin({ nodes: SECONDS_TO_POSE * engine.nodesPerSecond(game) });
}
