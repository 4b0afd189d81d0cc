import { Game, rewound } from "../rules/game.js";
import { type Mark, moverAt, opponentOf, winnerOf } from "../rules/marks.js";
import type { Player } from "./players.js";

/** The whole state of a local session. The functions here return a changed copy. */
export interface Match {
  readonly game: Game;
  /** The game as far as redo can take it; `game` is the start of it. */
  readonly furthest: Game;
  readonly players: readonly [Player, Player];
  /** The mark of `players[0]` in this round. */
  readonly firstMark: Mark;
  readonly round: number;
  /** Earlier rounds only. This round's result is added when it is shown, so undo corrects the score. */
  readonly banked: Score;
}

export interface Score {
  readonly wins: readonly [number, number];
  readonly draws: number;
}

const NO_SCORE: Score = { wins: [0, 0], draws: 0 };

export function newMatch(game: Game, x: Player, o: Player): Match {
  return { game, furthest: game, players: [x, o], firstMark: "X", round: 1, banked: NO_SCORE };
}

export function playerOf({ players, firstMark }: Match, mark: Mark): Player {
  return players[mark === firstMark ? 0 : 1];
}

export function scoreOf({ game, banked, firstMark }: Match): Score {
  const winner = winnerOf(game.state);
  const [first, second] = banked.wins;
  return {
    wins: [first + Number(winner === firstMark), second + Number(winner === opponentOf(firstMark))],
    draws: banked.draws + Number(game.state === "draw"),
  };
}

export function played(match: Match, square: string): Match {
  const game = match.game.play(square);
  return { ...match, game, furthest: game };
}

/** Takes the game to where it stood, or will stand again, after `ply` moves. */
export function movedTo(match: Match, ply: number): Match {
  return { ...match, game: rewound(match.furthest, ply) };
}

/** The last turn of a human before this one, if there was any. */
export function undoPly(match: Match): number | null {
  const ply = match.game.moves.findLastIndex((_, index) => playerOf(match, moverAt(index)) === "human");
  return ply < 0 ? null : ply;
}

/** The next turn of a human, or the furthest point; null when nothing was undone. */
export function redoPly(match: Match): number | null {
  const next = match.game.moves.length + 1;
  const furthest = match.furthest.moves.length;
  if (next > furthest) return null;
  return playerOf(match, moverAt(next)) === "human" ? next : Math.min(next + 1, furthest);
}

/** A finished game is scored and the marks are swapped. An unfinished one is simply started again. */
export function nextGame(match: Match, variant = match.game.variant): Match {
  const game = Game.start(variant);
  if (match.game.state === "ongoing") return { ...match, game, furthest: game };
  const firstMark = opponentOf(match.firstMark);
  return { ...match, game, furthest: game, firstMark, round: match.round + 1, banked: scoreOf(match) };
}

/** Replaces the computer, or else the second player. Between a friend and the computer the score starts again. */
export function withOpponent(match: Match, opponent: Player): Match {
  const [first, second] = match.players;
  const replacesFirst = first !== "human" && second === "human";
  const changed: Match = { ...match, players: replacesFirst ? [opponent, second] : [first, opponent] };
  const sameKind = ((replacesFirst ? first : second) === "human") === (opponent === "human");
  return sameKind ? changed : { ...changed, round: 1, banked: NO_SCORE };
}

/** A new game, in which the player at `index` moves first. */
export function startedBy(match: Match, index: number): Match {
  return { ...nextGame(match), firstMark: index === 0 ? "X" : "O" };
}

/** Goes back for another try at move number `move`: to just before it, or just after if it was the computer's. */
export function retried(match: Match, move: number): Match {
  const isOwn = playerOf(match, moverAt(move - 1)) === "human";
  const endedTheGame = movedTo(match, move).game.state !== "ongoing";
  return movedTo(match, isOwn || endedTheGame ? (undoPly(movedTo(match, move)) ?? 0) : move);
}
