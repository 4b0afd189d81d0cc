import type { Comment } from "../coach/explain.js";
import { losingMove } from "../coach/review.js";
import type { MoveValue } from "../engine/analysis.js";
import { DEFAULT_TIME_MS } from "../engine/search/budget.js";
import { type Game, rewound } from "../rules/game.js";
import { type Cancel, EngineWorker, type StartThread } from "../worker/engine-worker.js";
import type { Answers } from "../worker/tasks.js";

type Question = "hint" | "analyze" | "review";

/** A review has many positions to look at, and someone who asks for one will wait a little. */
const REVIEW_TIME_MS = 3000;

/** Looking at a game without changing it: stepping through its moves, a hint, the squares' values, a review. */
export class AnalysisBoard {
  /** The position on show: the game itself, or an earlier point of it. */
  shown: Game;
  hint: Comment | null = null;
  /** The values of the moves in `shown`, while they are switched on. */
  values: readonly MoveValue[] | null = null;
  /** Whether the review is open. Its `comments` arrive a little later. */
  reviewing = false;
  comments: readonly Comment[] | null = null;
  /** The index in `comments` of the move that lost the game. */
  losingMove: number | null = null;
  /** The last question got no answer, because the worker failed. */
  failed = false;

  #game: Game;
  #mayAdvise = false;
  #showsValues = false;
  readonly #pending = new Map<Question, Cancel>();
  readonly #worker: EngineWorker;
  readonly #onChange: () => void;

  constructor(game: Game, worker: EngineWorker, onChange: () => void) {
    this.#game = game;
    this.shown = game;
    this.#worker = worker;
    this.#onChange = onChange;
  }

  /** For a session with no other use for a worker. */
  static alone(game: Game, startThread: StartThread, onChange: () => void): AnalysisBoard {
    return new AnalysisBoard(game, new EngineWorker(startThread), onChange);
  }

  /** A hint or a review is on its way. */
  get busy(): boolean {
    return this.#pending.has("hint") || this.#pending.has("review");
  }

  /** The comment on the last move of `shown`, during a review. */
  get comment(): Comment | null {
    return this.comments?.[this.shown.moves.length - 1] ?? null;
  }

  /** For the session, which tells its own listeners: the game has changed, and all about the old one is void. */
  follow(game: Game, mayAdvise: boolean): void {
    this.#game = game;
    this.#mayAdvise = mayAdvise;
    this.#endReview();
    this.#turnTo(game.moves.length);
  }

  show(ply: number): void {
    this.#turnTo(Math.max(0, ply));
    this.#onChange();
  }

  showValues(on: boolean): void {
    this.#showsValues = on;
    this.#askValues();
    this.#onChange();
  }

  askHint(seed: number): void {
    if (this.shown !== this.#game) this.#turnTo(this.#game.moves.length);
    this.#ask("hint", this.#game, DEFAULT_TIME_MS, seed, (hint) => {
      this.hint = hint;
    });
    this.#onChange();
  }

  openReview(): void {
    this.reviewing = true;
    this.hint = null;
    this.#ask("review", this.#game, REVIEW_TIME_MS, 0, (comments) => {
      this.comments = comments;
      this.losingMove = losingMove(this.#game, comments);
      const firstMistake = comments.findIndex(({ verdict }) => verdict === "mistake");
      this.#turnTo((this.losingMove ?? Math.max(0, firstMistake)) + 1);
    });
    this.#onChange();
  }

  closeReview(): void {
    this.#endReview();
    this.show(this.#game.moves.length);
  }

  /** Ends the worker's thread. */
  close(): void {
    this.#worker.close();
  }

  #endReview(): void {
    this.#drop("review");
    this.reviewing = false;
    this.comments = null;
    this.losingMove = null;
  }

  #turnTo(ply: number): void {
    this.#drop("hint");
    this.hint = null;
    this.failed = false;
    this.shown = rewound(this.#game, ply);
    this.#askValues();
  }

  #askValues(): void {
    this.#drop("analyze");
    this.values = null;
    if (!this.#showsValues || !this.#mayAdvise || this.shown.state !== "ongoing") return;
    this.#ask("analyze", this.shown, DEFAULT_TIME_MS, 0, ({ moves }) => {
      this.values = moves;
    });
  }

  #ask<Kind extends Question>(
    kind: Kind,
    game: Game,
    timeMs: number,
    seed: number,
    keep: (answer: Answers[Kind]) => void,
  ): void {
    this.#drop(kind);
    this.failed = false;
    const cancel = this.#worker.ask(
      { kind, record: String(game), timeMs, seed },
      (answer, done) => {
        if (done) this.#pending.delete(kind);
        keep(answer);
        this.#onChange();
      },
      () => {
        this.#pending.delete(kind);
        this.failed = true;
        this.#onChange();
      },
    );
    this.#pending.set(kind, cancel);
  }

  #drop(question: Question): void {
    this.#pending.get(question)?.();
    this.#pending.delete(question);
  }
}
