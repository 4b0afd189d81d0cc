import type { Comment } from "../coach/explain.js";
import { losingMove } from "../coach/review.js";
import { commentInWords, leaning, valueInWords, verdictInWords } from "../coach/words.js";
import type { MoveValue } from "../engine/analysis.js";
import { bestOf } from "../engine/random.js";
import type { Solution } from "../engine/solution.js";
import { merit, ownMoves } from "../engine/values.js";
import type { Game } from "../rules/game.js";
import { moverAt, opponentOf } from "../rules/marks.js";
import { someOf } from "../rules/text.js";
import { type BoardView, boardOf, regionInWords } from "../session/board.js";
import { stateInWords } from "../session/outcome.js";
import type { View } from "../session/session.js";
import { drawBoard, plainSize } from "./draw-board.js";
import { smallFace } from "./faces.js";
import { drawGrid } from "./grid.js";
import { MARK_COLOURS, paint, type Style } from "./style.js";

const VALUE_COLOURS = { win: "green", loss: "red", even: "yellow" } as const;
const VERDICT_COLOURS: Record<Comment["verdict"], Style> = {
  best: "green",
  slower: "yellow",
  mistake: "red",
  unknown: "dim",
};

export function scoreLine({ seats, draws }: View): string {
  const players = seats.map(
    ({ name, mark, wins }) => `${name} (${paint(mark, "bold", MARK_COLOURS[mark])}) ${wins}`,
  );
  return [...players, `Draws ${draws}`].join(" · ");
}

/** What a drawing of the board shows only by its shapes. */
export function boardNotes({ regions, notice }: BoardView): string[] {
  const closed = regions.filter(({ result }) => result !== null).map(regionInWords);
  return [closed.length > 0 ? `Closed: ${closed.join("; ")}.` : "", notice].filter((note) => note !== "");
}

/** The board with each legal move's value on its square. */
export function analysisReport(game: Game, moves: readonly MoveValue[]): string {
  const board = boardOf(game);
  const heading = [game, `${stateInWords(game)} (${board.rule}).`, ...boardNotes(board)].join("\n");
  const best = bestOf(moves, merit);
  if (best[0] === undefined) return [heading, ...drawBoard(board, plainSize(board)), ""].join("\n");

  const cells = board.squares.map(({ name }, cell) => {
    const move = moves.find(({ square }) => square === name);
    if (move) return [paint(valueLabel(move), VALUE_COLOURS[leaning(move)])];
    return [smallFace(board, cell) ?? ""];
  });
  const { ruled } = plainSize(board);
  const key = [`W2: wins in 2 of ${game.turn}'s own moves`, "L2: loses in 2", "=: draws"];
  if (moves.some(({ result }) => result === "unknown")) key.push("-99 to +99: only an estimate");
  return [
    heading,
    ...drawGrid(board, cells, { width: ruled ? 5 : 4, height: 1, ruled }),
    paint(key.join(" · "), "dim"),
    `Best: ${someOf(best.map(({ square }) => square))} (${valueInWords(best[0])}).`,
    "",
  ].join("\n");
}

function valueLabel(value: MoveValue): string {
  if (value.result === "draw") return "=";
  if (value.result === "unknown")
    return `${value.estimate < 0 ? "" : "+"}${Math.round(value.estimate * 100)}`;
  return `${value.result === "win" ? "W" : "L"}${value.plies === undefined ? "" : ownMoves(value.plies)}`;
}

export function solutionReport(game: Game, { result, square, nodes }: Solution): string {
  const mover = moverAt(game.moves.length);
  const finding = {
    win: `${mover} wins by playing ${square}.`,
    draw: "A draw: neither side can force a win.",
    loss: `${mover} loses: ${opponentOf(mover)} can force a win after any move.`,
    unknown: "Unknown: the time ran out before a proof was found.",
  }[result];
  return `${game}\n${finding} ${paint(`(${nodesInWords(nodes)})`, "dim")}`;
}

export function solvingInWords({ nodes }: Solution, elapsedMs: number): string {
  return `Solving: ${Math.floor(elapsedMs / 1000)} s, ${nodesInWords(nodes)}`;
}

function nodesInWords(nodes: number): string {
  return `${String(nodes).replace(/\B(?=(\d{3})+$)/g, ",")} ${nodes === 1 ? "node" : "nodes"}`;
}

export function verdictLabel(comment: Comment): string {
  return paint(verdictInWords(comment), VERDICT_COLOURS[comment.verdict]);
}

export function reviewReport(game: Game, comments: readonly Comment[]): string {
  const rows = comments.map((comment, index) => {
    const { mover, square } = comment.reason;
    const padding = " ".repeat(Math.max(0, 8 - verdictInWords(comment).length));
    const move = `${String(index + 1).padStart(3)}. ${paint(mover, MARK_COLOURS[mover])} ${square.padEnd(3)}`;
    return `${move} ${verdictLabel(comment)}${padding} ${commentInWords(comment)}`;
  });
  const lost = losingMove(game, comments);
  const culprit = lost === null ? "" : ` The game was lost at move ${lost + 1}, ${game.moves[lost]}.`;
  return [...rows, `${stateInWords(game)}.${culprit}`].join("\n");
}
