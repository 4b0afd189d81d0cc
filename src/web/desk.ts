import { NoughtsError } from "../rules/errors.js";
import { Game } from "../rules/game.js";
import { Listeners } from "../sitting/listeners.js";
import { LocalSitting } from "../sitting/local.js";
import { type Match, newMatch } from "../sitting/match.js";
import { restoreMatch, saveMatch } from "../sitting/saved-match.js";
import { gameInHash, linkTo } from "./link.js";
import { readStored, store } from "./storage.js";
import { surroundings } from "./surroundings.js";

/**
 * Decides which match is on the table, and keeps it. The visitor's own lives in local storage. One opened from
 * a link lives in its history entry, so it survives a reload and never touches their own.
 */
export class Desk {
  sitting: LocalSitting;
  /** The sitting came from a link. */
  isShared = false;
  /** What went wrong, as in opening it. */
  problem: string | null = null;
  #own: Match;
  readonly #listeners = new Listeners();

  constructor() {
    this.#own = this.#restoreOwn();
    this.sitting = this.#sitDown();
    addEventListener("hashchange", () => this.#reopen());
  }

  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  backToOwnGame(): void {
    history.pushState(null, "", location.pathname);
    this.#reopen();
  }

  /** Null dismisses it. */
  showProblem(problem: string | null): void {
    this.problem = problem;
    this.#listeners.notify();
  }

  #reopen(): void {
    this.sitting.close();
    this.problem = null;
    this.sitting = this.#sitDown();
    this.#listeners.notify();
  }

  #sitDown(): LocalSitting {
    const shared = this.#openLink();
    this.isShared = shared !== null;
    let kept = shared ?? this.#own;
    const sitting = new LocalSitting(kept, surroundings);
    sitting.subscribe(() => {
      if (sitting.match !== kept) this.#keep(sitting.match);
      kept = sitting.match;
    });
    return sitting;
  }

  #keep(match: Match): void {
    if (this.isShared) {
      history.replaceState(saveMatch(match), "", linkTo(match.game));
    } else {
      this.#own = match;
      store("match", JSON.stringify(saveMatch(match)));
    }
  }

  #restoreOwn(): Match {
    const text = readStored("match");
    const fresh = newMatch(Game.start(), "human", "medium");
    if (text === null) return fresh;
    try {
      return restoreMatch(JSON.parse(text));
    } catch {
      // A later version may have written it, and may want it back.
      store("unreadable-match", text);
      store("match", JSON.stringify(saveMatch(fresh)));
      this.problem = "Your saved game could not be read, so this is a new one.";
      return fresh;
    }
  }

  #openLink(): Match | null {
    if (location.hash === "") return null;
    try {
      return restoreMatch(history.state);
    } catch {
      return this.#startFromLink();
    }
  }

  /** The visitor takes the side to move, against their usual opponent. */
  #startFromLink(): Match | null {
    try {
      const game = gameInHash(location.hash);
      return { ...newMatch(game, ...this.#own.players), firstMark: game.turn ?? "X" };
    } catch (error) {
      if (!(error instanceof NoughtsError)) throw error;
      this.problem = `That link is broken. ${error.message}`;
      history.replaceState(null, "", location.pathname);
      return null;
    }
  }
}
