import { explain } from "../coach/explain.js";
import { learn } from "../coach/frontier.js";
import type { Reason } from "../coach/reason.js";
import { turnsOf } from "../coach/turns.js";
import { valuesOf } from "../engine/analysis.js";
import { chooseSquare } from "../engine/choose.js";
import type { Engine } from "../engine/engine.js";
import { lineAfter } from "../engine/principal-variation.js";
import { Budget } from "../engine/search/budget.js";
import { finish } from "../engine/search/steps.js";
import { type Game, inside } from "../rules/game.js";
import { parseSquare, squareName, squareNames } from "../rules/geometry/squares.js";
import { winnerOf } from "../rules/marks.js";
import { plural } from "../rules/text.js";
import { commentOn, poseSave } from "./pose.js";
import { type Challenge, pliesToWin } from "./puzzle.js";
import { themeOf } from "./themes.js";

/** What comes of one move in a puzzle. */
export interface Attempt {
  /** `slower` wins too, but not in the moves that were asked for. */
  readonly verdict: "right" | "slower" | "wrong";
  /** The opponent's answer, if any. After a move that loses, the whole line to the end. */
  readonly line: readonly string[];
  readonly text: string;
  readonly reason?: Reason;
  /** What is still to do after the answer. Its `solutions` may be only the first of them. */
  readonly next?: Challenge;
}

/** How hard a move that fails is looked at, for a slower win or a refutation. */
const SECONDS_FOR_FAILURE = 0.5;
const UNLIMITED = (): Budget => Budget.ofNodes(Infinity);

/** Judges the last move of `after`, which was made in the position of `challenge`. */
export function judgeAttempt(engine: Engine, challenge: Challenge, after: Game, seed: number): Attempt {
  const { goal, moves, solutions } = challenge;
  const game = after.undo();
  const square = after.moves[game.moves.length];
  const cell = parseSquare(game, square);
  const plies = pliesToWin(game, moves);
  const isRight =
    solutions.includes(square) ||
    (goal === "win" && engine.forcedWithin(game, cell, plies, UNLIMITED()) === "win");
  if (goal === "send")
    return { verdict: isRight ? "right" : "wrong", line: [], text: `Now ${inside(after).position.notice}` };
  if (!isRight) return refute(engine, challenge, after);

  const value =
    goal === "win"
      ? ({ result: "win" } as const)
      : goal === "stop"
        ? undefined
        : ({ result: "draw" } as const);
  const { text, reason } = commentOn(engine, game, cell, value);
  if (goal === "stop")
    return {
      verdict: "right",
      line: [],
      text: reason.kind.startsWith("probably") ? `${square} stops it.` : text,
      reason,
    };
  if (goal === "save" || after.turn === null) return { verdict: "right", line: [], text, reason };

  const reply =
    goal === "win"
      ? toughestDefence(engine, after, plies - 1)
      : finish(chooseSquare(engine, after, UNLIMITED(), { level: "expert", seed }));
  const onward = after.play(reply);
  const next =
    onward.turn && (goal === "win" ? nextWin(engine, onward, moves - 1) : nextDraw(engine, onward));
  return {
    verdict: "right",
    line: [reply],
    text: `${text} ${after.turn} answers ${reply}.`,
    ...(next && { next }),
  };
}

/** Every move loses within `plies`. */
function toughestDefence(engine: Engine, game: Game, plies: number): string {
  const natural = engine.naturalMoves(game);
  for (let held = plies - 2; held > 0; held -= 2) {
    const cell = natural.find((move) => engine.forcedWithin(game, move, held, UNLIMITED()) !== "loss");
    if (cell !== undefined) return squareName(game, cell);
  }
  return squareName(game, natural[0]);
}

/** Its one solution is a quickest. */
function nextWin(engine: Engine, game: Game, moves: number): Challenge {
  const natural = engine.naturalMoves(game);
  for (let needed = 1; needed <= moves; needed++) {
    const plies = pliesToWin(game, needed);
    const cell = natural.find((move) => engine.forcedWithin(game, move, plies, UNLIMITED()) === "win");
    if (cell === undefined) continue;
    const theme = themeOf(game, commentOn(engine, game, cell, { result: "win", plies }));
    return { record: String(game), goal: "win", moves, solutions: [squareName(game, cell)], theme };
  }
  throw new Error(`A win that was proven has gone missing in ${game}.`);
}

function nextDraw(engine: Engine, game: Game): Challenge {
  const { solutions, theme } = poseSave(engine, game, UNLIMITED()) ?? {
    solutions: game.legalSquares,
    theme: "plan",
  };
  return { record: String(game), goal: "draw", moves: 1, solutions, theme };
}

/** It speaks of the answer, and not of the move: the coach's word on that would give the solution away. */
function refute(engine: Engine, { goal, moves }: Challenge, after: Game): Attempt {
  const { turn: opponent } = after;
  if (opponent === null) {
    const text = winnerOf(after.state) ? "That makes a line, and loses." : "That ends the game in a draw.";
    return { verdict: "wrong", line: [], text };
  }
  const budget = (): Budget => Budget.ofNodes(SECONDS_FOR_FAILURE * engine.nodesPerSecond(after));
  const { end } = turnsOf(after);
  const { root } = end;
  // Against a goal of not losing, the loss is already proven, and only has to be found again.
  learn(
    end,
    finish(engine.solve(after, goal === "win" ? budget() : UNLIMITED(), { winOnly: goal !== "win" })),
  );
  finish(engine.analyze(after, root, budget().portion(0.3)));
  if (root.having("loss").length === root.all.length)
    return {
      verdict: "slower",
      line: [],
      text: `That wins too, but it takes longer. Find the win in ${plural(moves, "move")}.`,
    };

  const plies = pliesToWin(after, moves) - 1;
  const holds = ({ cell }: { cell: number }): boolean =>
    plies === 0 || engine.forcedWithin(after, cell, plies, UNLIMITED()) !== "loss";
  const reply = root.ranked.find((move) => move.value.result === "win" || holds(move)) ?? root.ranked[0];
  const values = valuesOf(after, root);
  const { text, reason } = explain(after, values, values[reply.index]);
  const { value } = reply;
  const line = squareNames(after, [
    reply.cell,
    ...(value.result === "win" ? lineAfter(engine, after, reply.cell, value, UNLIMITED()) : []),
  ]);
  const why = reason.kind.startsWith("probably") ? ` ${line[0]}.` : `. ${text}`;
  const winning =
    line.length === 1 || reason.kind === "forces-win" ? "" : ` Now ${opponent} can force a win.`;
  const upshot = value.result === "win" ? winning : ` Now there is no win in ${plural(moves, "move")}.`;
  return { verdict: "wrong", line, text: `${opponent} answers${why}${upshot}`, reason };
}
