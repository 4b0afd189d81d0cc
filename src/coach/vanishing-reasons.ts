import { type Game, inside } from "../rules/game.js";
import { linesOf, THREE_BY_THREE } from "../rules/geometry/lines.js";
import { squareName, squareNames } from "../rules/geometry/squares.js";
import { type Mark, moverAt, opponentOf } from "../rules/marks.js";
import { LAST_PLY } from "../rules/variants/vanishing.js";
import type { Evidence, Finding } from "./reason.js";
import type { Tactics, Threat } from "./tactics.js";
import { aboutThreats, threatReason } from "./threat-reasons.js";

const LINES = linesOf(THREE_BY_THREE).map((line) => squareNames(THREE_BY_THREE, line));

/** The lines that hold both squares of `pair`, each with its third square. */
function linesThrough(pair: readonly string[]): Threat[] {
  return LINES.flatMap((line) => {
    const rest = line.filter((square) => !pair.includes(square));
    return rest.length === 1 ? [{ square: rest[0], line }] : [];
  });
}

/** The squares of a player's marks, oldest first. */
function marksOf(game: Game, mark: Mark): string[] {
  return game.moves.filter((_, ply) => moverAt(ply) === mark).slice(-3);
}

/** Only a player's two newest marks outlast their next move. Two marks share one line at most, so there are no forks. */
const tactics: Tactics = {
  threats(game, mark) {
    const waits = game.turn !== mark;
    if (game.moves.length + Number(waits) >= LAST_PLY) return [];
    const [fading] = inside(game).position.fading ?? [];
    const isFreedInTime = (square: string): boolean =>
      waits && fading !== undefined && square === squareName(game, fading) && game.markAt(square) !== mark;
    return linesThrough(marksOf(game, mark).slice(-2)).filter(
      ({ square }) => game.markAt(square) === null || isFreedInTime(square),
    );
  },
  forks: () => [],
};

/** Two in a row that look like a threat, but rest on the mark that its owner's next move takes away. */
function falseThreats(game: Game, mark: Mark): Finding[] {
  const [oldest, ...newer] = marksOf(game, mark);
  if (newer.length < 2) return [];
  return newer
    .flatMap((other) => linesThrough([oldest, other]))
    .filter(({ square }) => game.markAt(square) === null)
    .map(({ square, line }) => ({ kind: "ignores-false-threat", squares: [square, oldest], lines: [line] }));
}

/** The reason where marks vanish: as in the classic game, once threats allow for the marks about to go. */
export function vanishingReason(evidence: Evidence): Finding | undefined {
  const { before, after, mover, played, better } = evidence;
  const opponent = opponentOf(mover);
  const usual = threatReason(evidence, tactics);
  const isUnblockable = ({ square }: Threat, game: Game): boolean => game.markAt(square) !== null;

  if (usual?.kind === "misses-block") {
    const [threat] = tactics.threats(after, opponent);
    return isUnblockable(threat, before) ? aboutThreats("cannot-block", [threat]) : usual;
  }
  if (usual?.kind === "wins" || usual?.kind === "misses-win" || after.state !== "ongoing") return usual;

  // The values have the last word, since a repetition may end the game first.
  const made = tactics.threats(after, mover).filter((threat) => isUnblockable(threat, after));
  if (made.length > 0 && played.result === "win") return aboutThreats("unblockable-threat", made);
  if (usual?.kind === "blocks") return usual;

  const bluffs = falseThreats(before, opponent);
  const fallenFor = bluffs.find(({ squares }) => squares?.[0] === played.square);
  if (better.length > 0) return fallenFor && { ...fallenFor, kind: "blocks-false-threat" };
  if (played.result !== "draw" || fallenFor) return undefined;
  return bluffs.at(0) ?? (made.length === 0 ? usual : undefined);
}
