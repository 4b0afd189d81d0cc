import { NoughtsError } from "../rules/errors.js";
import { Game } from "../rules/game.js";
import { Listeners } from "../session/listeners.js";
import { LocalSession } from "../session/local.js";
import { type Match, newMatch } from "../session/match.js";
import { restoreMatch, saveMatch } from "../session/saved-match.js";
import { gameInHash, linkTo } from "./link.js";
import { platform } from "./platform.js";
import { readStored, store } from "./storage.js";

/**
 * Decides which match is on the table, and keeps it. The visitor's own lives in local storage. One opened from
 * a link lives in its history entry, so it survives a reload and never touches their own.
 */
export class MatchStore {
  session: LocalSession;
  /** The session came from a link. */
  isShared = false;
  /** What went wrong, as in opening it. */
  problem: string | null = null;
  #own: Match;
  readonly #listeners = new Listeners();

  constructor() {
    this.#own = this.#restoreOwn();
    this.session = this.#openSession();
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
    this.session.close();
    this.problem = null;
    this.session = this.#openSession();
    this.#listeners.notify();
  }

  #openSession(): LocalSession {
    const shared = this.#openLink();
    this.isShared = shared !== null;
    let kept = shared ?? this.#own;
    const session = new LocalSession(kept, platform);
    session.subscribe(() => {
      if (session.match !== kept) this.#keep(session.match);
      kept = session.match;
    });
    return session;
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
