import { bestOf } from "../engine/random.js";
import { type RootMove, RootMoves } from "../engine/search/root-moves.js";
import { merit, OPPOSITE } from "../engine/values.js";
import { type Game, inside } from "../rules/game.js";
import { parseSquare } from "../rules/geometry/squares.js";
import { winnerOf } from "../rules/marks.js";

/** A position of a game, and what is known of its moves. */
export interface Turn {
  readonly game: Game;
  readonly root: RootMoves;
}

/** A position from which the game went on. */
export interface PlayedTurn extends Turn {
  readonly played: RootMove;
  readonly next: Turn | PlayedTurn;
}

export function wasPlayed(turn: Turn): turn is PlayedTurn {
  return "played" in turn;
}

/** One turn for each move of a game, and the position at its end. */
export function turnsOf(whole: Game): { turns: PlayedTurn[]; end: Turn } {
  const end: Turn = { game: whole, root: new RootMoves(inside(whole).position.legal) };
  const turns: PlayedTurn[] = [];
  for (const square of whole.moves.toReversed()) {
    const next = turns[0] ?? end;
    const game = next.game.undo();
    const root = new RootMoves(inside(game).position.legal);
    root.focus = root.at(parseSquare(game, square));
    turns.unshift({ game, root, played: root.focus, next });
  }
  return { turns, end };
}

/** Gives the move that was played whatever has been proven of the position that it led to. */
export function carryBack({ game, played, next }: PlayedTurn): void {
  if (next.game.state !== "ongoing") {
    const winner = winnerOf(next.game.state);
    played.prove(winner === null ? "draw" : winner === game.turn ? "win" : "loss", 1);
    return;
  }
  const [{ value }] = bestOf(next.root.all, (reply) => merit(reply.value));
  if (value.result === "win") played.prove("loss");
  else if (value.result !== "unknown" && next.root.having("unknown").length === 0)
    played.prove(OPPOSITE[value.result]);
}
