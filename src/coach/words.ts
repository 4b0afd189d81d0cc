import type { Value } from "../engine/values.js";
import { ownMoves } from "../engine/values.js";
import type { Game } from "../rules/game.js";
import { type Mark, opponentOf } from "../rules/marks.js";
import { listOf, plural, someOf } from "../rules/text.js";
import type { Finding, Reason, ReasonKind, Step, StepKind } from "./reason.js";
import type { LostAt } from "./review.js";
import type { Judgement } from "./verdict.js";

interface Parts extends Finding {
  readonly squares: readonly string[];
  readonly mover: Mark;
  readonly opponent: Mark;
  /** The first line, written out. */
  readonly line: string;
  /** " in 3 moves", or nothing. */
  readonly soon: string;
  /** The plan, written out, or nothing. */
  readonly how: string;
}

/** Each follows the name of the square that was played. */
const SENTENCES: Record<ReasonKind, (parts: Parts) => string> = {
  wins: ({ line }) => `wins: it completes the line ${line}.`,
  "misses-win": ({ squares, line }) => `misses a win at ${squares[0]}, which completes ${line}.`,
  "misses-block": ({ opponent, squares, line }) =>
    `lets ${opponent} win at ${squares[0]}, with the line ${line}.`,
  blocks: ({ opponent, line }) => `blocks ${opponent}'s line ${line}.`,
  "blocks-one-of-two": ({ opponent, squares }) =>
    `blocks one line, but ${opponent} can still win at ${squares[0]}.`,
  fork: ({ mover, opponent, squares }) =>
    `makes a fork: ${mover} threatens to win at ${listOf(squares, "and")}, and ${opponent} cannot block both.`,
  "stops-fork": ({ opponent, squares: [fork, ...threats] }) =>
    `stops a fork: ${opponent} at ${fork} would have threatened both ${listOf(threats, "and")}.`,
  "allows-fork": ({ opponent, squares: [fork, ...threats] }) =>
    `allows a fork at ${fork}: from there ${opponent} threatens both ${listOf(threats, "and")}.`,
  "misses-fork": ({ squares: [fork, ...threats] }) =>
    `misses a fork at ${fork}, which wins by threatening both ${listOf(threats, "and")}.`,
  threatens: ({ opponent, squares }) => `threatens to win at ${squares[0]}, so ${opponent} has to answer.`,

  "open-four": ({ opponent, squares }) =>
    `makes an open four: ${opponent} cannot block both ${listOf(squares, "and")}.`,
  "double-four": ({ opponent, squares }) =>
    `makes two fours at once: ${opponent} cannot block both ${listOf(squares, "and")}.`,
  "four-three": ({ opponent, squares, line }) =>
    `makes a double threat: a four, which ${opponent} must block at ${squares[0]}, and the open three ${line}.`,
  "double-three": ({ line, lines }) =>
    `makes a double threat: the open threes ${line} and ${lines?.[1].join("-")}.`,
  "makes-four": ({ opponent, squares }) => `makes a four, so ${opponent} must block at ${squares[0]}.`,
  "makes-open-three": ({ line, squares }) =>
    `makes the open three ${line}, and threatens an open four at ${squares[0]}.`,
  "blocks-four": ({ opponent, line }) => `blocks ${opponent}'s four in ${line}.`,
  "blocks-open-three": ({ opponent, line }) => `blocks ${opponent}'s open three ${line}.`,
  "leaves-open-three": ({ opponent, line, squares }) =>
    `leaves ${opponent}'s open three ${line}: ${squares[0]} makes it an open four, which wins.`,

  "makes-losing-line": ({ line }) => `loses: it makes the line ${line}, and another square would not have.`,
  "no-safe-square": ({ line }) => `makes the line ${line} and loses, but no safe square was left.`,
  "leaves-no-safe-square": ({ opponent, squares }) =>
    `leaves ${opponent} no safe square: ${listOf(squares, "or")} makes a line and loses.`,

  "opens-square-above": ({ opponent, squares, line }) =>
    `lets ${opponent} win on the square above, ${squares[0]}, with the line ${line}.`,
  "blocks-but-opens-above": ({ opponent, squares }) =>
    `blocks one line, but ${opponent} wins on the square above, ${squares[0]}.`,
  "stacked-threats": ({ mover, opponent, squares: [lower, upper] }) =>
    `threatens to win at ${lower}, and if ${opponent} blocks there, ${mover} wins on the square above, ${upper}.`,
  "spoils-own-threat": ({ mover, opponent, squares }) =>
    `lets ${opponent} block the square above, ${squares[0]}, where ${mover} had a line waiting.`,
  "makes-waiting-threat": ({ opponent, squares }) =>
    `leaves a line waiting at ${squares[0]}, so ${opponent} must not play just below that.`,

  "unblockable-threat": ({ opponent, squares }) =>
    `threatens to win at ${squares[0]}, which ${opponent} cannot block: ${opponent}'s mark there is about to go.`,
  "cannot-block": ({ mover, opponent, squares, line }) =>
    `cannot stop ${opponent}: ${mover}'s mark on ${squares[0]} goes, and ${opponent} wins there with ${line}.`,
  "ignores-false-threat": ({ opponent, squares: [gap, oldest] }) =>
    `is safe, and ${gap} needs no block: ${opponent}'s mark on ${oldest} goes before the line is made.`,
  "blocks-false-threat": ({ opponent, squares: [, oldest] }) =>
    `blocks a line that was no threat: ${opponent}'s mark on ${oldest} goes before it is made.`,

  "wins-third-board": ({ board }) => `wins the ${board}, the third in a row, and so the game.`,
  "misses-third-board": ({ board, squares }) =>
    `misses a win: ${squares[0]} takes the ${board}, the third in a row.`,
  "allows-third-board": ({ opponent, board, squares }) =>
    `lets ${opponent} win the game at ${squares[0]}, by taking the ${board}.`,
  "wins-board": ({ board }) => `wins the ${board}.`,
  "saves-board": ({ opponent, board }) => `blocks ${opponent}'s line in the ${board}.`,
  "misses-board": ({ board, squares }) =>
    `is probably not as good as ${squares[0]}, which wins the ${board}.`,
  "gives-free-move": ({ opponent, board }) => `gives ${opponent} a free move, since the ${board} is closed.`,
  "sends-to-capture": ({ opponent, board, squares }) =>
    `sends ${opponent} to the ${board}, which ${opponent} can win at ${squares[0]}.`,
  "sends-harmlessly": ({ opponent, board }) =>
    `sends ${opponent} to the ${board}, which ${opponent} cannot win yet.`,

  "forces-win": ({ opponent, soon }) => `leads to a win${soon}, whatever ${opponent} does.`,
  "slower-win": ({ squares, soon }) => `still wins, but ${squares[0]} is quicker: it wins${soon}.`,
  "misses-forced-win": ({ opponent, squares, soon, how }) =>
    `misses a win: ${squares[0]} wins${soon}${how || `, whatever ${opponent} does`}.`,
  "allows-forced-win": ({ opponent, squares: [first], plan, how }) => {
    const start = first === undefined || first === plan?.[0]?.square ? "" : `, starting with ${first}`;
    return `lets ${opponent} force a win${start}${how}.`;
  },
  "only-draw": () => "is the only move that holds the draw.",
  "only-hope": () => "is the only move that might hold: every other square loses.",
  "holds-draw": () => "is safe: with best play the game is a draw.",
  "ends-in-draw": () => "ends the game in a draw.",
  "already-lost": ({ opponent }) => `cannot save the game: ${opponent} can force a win after every move.`,
  "loses-sooner": ({ squares }) => `hastens the end: every move loses, and ${squares[0]} holds out longer.`,
  "probably-best": () => "is probably the best move.",
  "probably-fine": () => "is probably fine.",
  "passes-up-win": ({ squares, soon, how }) =>
    `passes up a sure win: ${squares[0]} wins by force${soon}${how}.`,
  "probably-worse": ({ squares }) => `is probably not as good as ${squares[0]}.`,
};

const STEPS: Record<Exclude<StepKind, "wins-board">, string> = {
  "open-four": "an open four",
  "double-four": "two fours",
  "four-three": "a four and an open three",
  "double-three": "two open threes",
  "makes-four": "a four",
  "makes-open-three": "an open three",
  block: "a block",
  quiet: "a quiet move",
};
const MOST_STEPS_NAMED = 3;

function planInWords(plan: readonly Step[]): string {
  const steps = plan.map(
    ({ kind, square, board }) => `${kind === "wins-board" ? `the ${board}` : STEPS[kind]} at ${square}`,
  );
  if (steps.length === 0) return "";
  const lead = plan[0].kind === "wins-board" ? ", taking" : ", with";
  if (steps.length <= MOST_STEPS_NAMED) return `${lead} ${steps.join(", then ")}`;
  return `${lead} ${steps.slice(0, MOST_STEPS_NAMED - 1).join(", then ")}, and in the end ${steps.at(-1)}`;
}

export function inWords(reason: Reason): string {
  const { square, column, mover, also, despite } = reason;
  const sentence = (subject: string, finding: Finding): string => {
    const predicate = SENTENCES[finding.kind]({
      squares: [],
      ...finding,
      mover,
      opponent: opponentOf(mover),
      line: finding.lines?.at(0)?.join("-") ?? "",
      how: planInWords(finding.plan ?? []),
      soon: finding.count === undefined ? "" : ` in ${plural(finding.count, "move")}`,
    });
    return `${subject} ${predicate}`;
  };
  return (
    sentence(column ? `Column ${column} (${square})` : square, reason) +
    (also ? sentence(" It", also) : "") +
    (despite ? sentence(" But it", despite) : "")
  );
}

/** Estimates nearer to 0 than this lean neither way. */
const LEANING = 0.3;

/** Which way a value points, proven or not. */
export function leaning(value: Value): "win" | "loss" | "even" {
  if (value.result === "unknown" && Math.abs(value.estimate) >= LEANING)
    return value.estimate > 0 ? "win" : "loss";
  return value.result === "win" || value.result === "loss" ? value.result : "even";
}

/** What a move leads to, counted in the player's own moves: "wins in 3". */
export function valueInWords(value: Value): string {
  if (value.result === "draw") return "draws";
  if (value.result === "unknown")
    return `probably ${{ win: "good", loss: "bad", even: "even" }[leaning(value)]}`;
  const verb = value.result === "win" ? "wins" : "loses";
  return value.plies === undefined ? verb : `${verb} in ${ownMoves(value.plies)}`;
}

/** Who is ahead, surely or probably, once `mover` has made a move of this value. */
export function leaderAfter(value: Value, mover: Mark): Mark | null {
  return { win: mover, loss: opponentOf(mover), even: null }[leaning(value)];
}

/** How the game stands once `mover` has made a move of this value. */
export function standingInWords(value: Value, mover: Mark): string {
  const leader = leaderAfter(value, mover);
  if (leader === null) return value.result === "draw" ? "Drawn with best play" : "Probably even";
  return value.result === "unknown" ? `${leader} is probably ahead` : `${leader} is winning`;
}

/** A move's reason, and what was better. */
export function commentInWords({ text, better, top }: Judgement & { readonly text: string }): string {
  if (better.length === 0) return text;
  return `${text} ${top.result === "unknown" ? "No forced loss was found after" : "Better:"} ${someOf(better)}.`;
}

/** The verdict in a word. In a lost game no move deserves "best", and a `slower` one loses sooner. */
export function verdictInWords({ verdict, played, top }: Judgement): string {
  if (played.result === "loss" && top.result === "loss") return verdict === "slower" ? "weaker" : "too late";
  if (verdict !== "unknown") return verdict;
  if (top.result === "win") return "missed win";
  if (played.result === "draw") return "safe";
  return played.result === "loss" ? "losing" : "unproven";
}

export function lostAtInWords({ move, certain }: LostAt, { moves }: Game): string {
  const where = `move ${move}, ${moves[move - 1]}`;
  return certain ? `The game was lost at ${where}.` : `The game was lost by ${where}, perhaps sooner.`;
}
