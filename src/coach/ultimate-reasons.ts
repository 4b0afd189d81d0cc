import { type Game, inside } from "../rules/game.js";
import { linesOf, THREE_BY_THREE } from "../rules/geometry/lines.js";
import { parseSquare, squareName, squareNames } from "../rules/geometry/squares.js";
import { type Mark, opponentOf, winFor } from "../rules/marks.js";
import type { Region } from "../rules/position.js";
import { boardOfCell, placeOfCell } from "../rules/variants/ultimate.js";
import type { Evidence, Finding, ReasonKind, Step } from "./reason.js";
import type { Threat } from "./tactics.js";
import { aboutThreats } from "./threat-reasons.js";
import { valueReason } from "./value-reasons.js";

const LINES = linesOf(THREE_BY_THREE);

/** A square that would win a small board. */
interface Capture extends Threat {
  readonly board: string;
}

function boardsOf(game: Game): readonly Region[] {
  return inside(game).position.regions ?? [];
}

/** Among the squares that are legal now, those with which `mark` would win a board. */
function captures(game: Game, mark: Mark): Capture[] {
  const { cells, legal } = inside(game).position;
  return legal.flatMap((cell) => {
    const board = boardsOf(game)[boardOfCell(cell)];
    const line = LINES.map((places) => places.map((place) => board.cells[place])).find(
      (candidate) =>
        candidate.includes(cell) && candidate.every((other) => other === cell || cells[other] === mark),
    );
    return line ? [{ square: squareName(game, cell), line: squareNames(game, line), board: board.name }] : [];
  });
}

function winsGame(game: Game, mark: Mark): Capture | undefined {
  return captures(game, mark).find(({ square }) => game.play(square).state === winFor(mark));
}

function about(kind: ReasonKind, capture: Capture): Finding {
  return { ...aboutThreats(kind, [capture]), board: capture.board };
}

/** The reason at ultimate: what a move does in its own board, and where it sends the opponent. */
export function ultimateReason(evidence: Evidence): Finding | undefined {
  const { before, after, mover, played, better } = evidence;
  const isPlayed = ({ square }: Capture): boolean => square === played.square;
  const open = captures(before, mover);
  const taken = open.find(isPlayed);
  if (taken && after.state === winFor(mover)) return { ...about("wins-third-board", taken), squares: [] };
  const missed = winsGame(before, mover);
  if (missed) return about("misses-third-board", missed);
  if (after.state !== "ongoing") return undefined;
  const fatal = winsGame(after, opponentOf(mover));
  if (fatal) return about("allows-third-board", fatal);

  const byValue = valueReason(evidence);
  const blocked = captures(before, opponentOf(mover)).find(isPlayed);
  const gain = (taken && about("wins-board", taken)) ?? (blocked && about("saves-board", blocked));
  const cost = costOf(evidence);
  if (played.result === "win" || played.result === "loss" || better.length > 0) {
    const fact = played.result === "win" ? gain : played.result === "loss" ? cost : undefined;
    return {
      ...byValue,
      also: byValue.also?.kind === "misses-forced-win" ? byValue.also : (fact ?? byValue.also),
    };
  }
  if (byValue.kind === "passes-up-win") return byValue;
  if (gain) return { ...gain, squares: [], despite: cost };
  if (byValue.kind === "probably-worse") {
    const passedOver = open.find(({ square }) => square === evidence.top.square);
    return passedOver ? about("misses-board", passedOver) : { ...byValue, also: cost };
  }
  if (cost) return { ...byValue, despite: cost };
  return { ...byValue, also: { kind: "sends-harmlessly", board: targetOf(evidence).name } };
}

/** The boards that the mover takes along `line`. */
export function ultimatePlan(from: Game, line: readonly string[]): Step[] {
  const winner = inside(from).position.turn;
  let game = from;
  return line.flatMap((square): Step[] => {
    const taken = game.turn === winner && captures(game, winner).find((capture) => capture.square === square);
    game = game.play(square);
    return taken ? [{ kind: "wins-board", square, board: taken.board }] : [];
  });
}

/** What the move hands to the opponent, if anything. */
function costOf(evidence: Evidence): Finding | undefined {
  const { after, mover } = evidence;
  const target = targetOf(evidence);
  if (target.result !== null) return { kind: "gives-free-move", board: target.name };
  const capture = captures(after, opponentOf(mover)).at(0);
  return capture && about("sends-to-capture", capture);
}

/** The board that the move sends the opponent to, as it then stands. */
function targetOf({ after, played }: Evidence): Region {
  return boardsOf(after)[placeOfCell(parseSquare(after, played.square))];
}
