import { DEFAULT_TIME_MS } from "../engine/budget.js";
import { drawSeed, type Random } from "../engine/random.js";
import { NoughtsError } from "../rules/errors.js";
import { type Cancel, type StartThread, Thinker } from "../thinker/thinker.js";
import { Listeners } from "./listeners.js";
import { isComputersTurn, viewOf } from "./local-view.js";
import { type Match, movedTo, nextGame, played, playerOf, redoPly, undoPly, withOpponent } from "./match.js";
import { parsePlayer } from "./players.js";
import { type Action, refuseUnlessAllowed, type Sitting, type View } from "./sitting.js";
import { Study } from "./study.js";

/** What a sitting needs from the place where it runs. */
export interface Surroundings {
  readonly startThread: StartThread;
  readonly random: Random;
  /** Calls back after the least time that the computer should seem to think. */
  readonly pause: (then: () => void) => Cancel;
}

/** A sitting on one device: people and the computer, with undo and redo. */
export class LocalSitting implements Sitting {
  readonly study: Study;
  readonly isRemote = false;
  view: View;
  #match: Match;
  #stopThinking: Cancel | null = null;
  readonly #surroundings: Surroundings;
  readonly #thinker: Thinker;
  readonly #listeners = new Listeners();

  constructor(match: Match, surroundings: Surroundings) {
    this.#surroundings = surroundings;
    this.#thinker = new Thinker(surroundings.startThread);
    this.study = new Study(match.game, this.#thinker, () => this.#carryOn());
    this.#match = match;
    this.view = viewOf(match, false);
    this.change(match);
  }

  get match(): Match {
    return this.#match;
  }

  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  play(square: string): void {
    if (isComputersTurn(this.#match))
      throw new NoughtsError("not-your-turn", "Wait for the computer's move.");
    this.change(played(this.#match, square));
  }

  act(action: Action, name = ""): void {
    refuseUnlessAllowed(this.view, action);
    const match = this.#match;
    if (action === "hint") this.study.askHint(match.round);
    else if (action === "review") this.study.openReview();
    else if (action === "undo") this.change(movedTo(match, undoPly(match) ?? 0));
    else if (action === "redo") this.change(movedTo(match, redoPly(match) ?? 0));
    else if (action === "new") this.change(nextGame(match));
    else if (action === "level") this.change(withOpponent(match, parsePlayer(name)));
    else if (action === "variant") this.change(nextGame(match, name));
  }

  /** Every change goes through here, so that no answer about an old position can arrive in a new one. */
  change(match: Match): void {
    this.#interrupt();
    this.#match = match;
    this.view = viewOf(match, false);
    this.study.follow(match.game, !isComputersTurn(match));
    this.#carryOn();
  }

  close(): void {
    this.#interrupt();
    this.study.close();
  }

  /** The computer waits while a review is open, since its move would close the review. */
  #carryOn(): void {
    if (this.study.reviewing) this.#interrupt();
    else if (this.view.waiting && this.#stopThinking === null) this.#think();
    this.#listeners.notify();
  }

  #think(): void {
    const match = this.#match;
    const level = match.game.turn && playerOf(match, match.game.turn);
    if (level === null || level === "human") return;

    let chosen: string | null = null;
    let paused = false;
    const moveWhenReady = (): void => {
      if (chosen !== null && paused) this.change(played(match, chosen));
    };
    const seed = drawSeed(this.#surroundings.random);
    const cancelSearch = this.#thinker.ask(
      { kind: "move", record: String(match.game), level, seed, timeMs: DEFAULT_TIME_MS },
      (square) => {
        chosen = square;
        moveWhenReady();
      },
      () => {
        this.view = viewOf(match, true);
        this.#listeners.notify();
      },
    );
    const cancelPause = this.#surroundings.pause(() => {
      paused = true;
      moveWhenReady();
    });
    this.#stopThinking = () => {
      cancelSearch();
      cancelPause();
    };
  }

  #interrupt(): void {
    this.#stopThinking?.();
    this.#stopThinking = null;
  }
}
