import { NoughtsError } from "../../rules/errors.js";
import { Game } from "../../rules/game.js";
import { AnalysisBoard } from "../../session/analysis-board.js";
import { Listeners } from "../../session/listeners.js";
import type { Platform } from "../../session/local.js";
import { type Action, refuseUnlessAllowed, type Session, type View } from "../../session/session.js";
import type { Room } from "../messages.js";
import { type Arrival, hasCode, mayPass, type RoomCalls } from "./calls.js";
import { Feed } from "./feed.js";
import { type Cancel, type Network, RETRY_MS } from "./network.js";
import { type Standpoint, viewOf, whyNoMove } from "./room-view.js";

/** A session in a room. It shows only what the server has stored, so both players always see the same game. */
export class RoomSession implements Session {
  readonly analysis: AnalysisBoard;
  readonly isRemote = true;
  view: View;
  #game: Game;
  #seat: number | null = null;
  #isSending = false;
  #isClosed = false;
  /** It is shown until the room next changes. */
  #refusal: { message: string; version: number } | null = null;
  #cancelRetry: Cancel | undefined;
  readonly #feed: Feed;
  readonly #listeners = new Listeners();

  constructor(
    arrival: Arrival,
    private readonly calls: RoomCalls,
    private readonly network: Network,
    startThread: Platform["startThread"],
  ) {
    this.#game = Game.parse(arrival.room.record);
    this.analysis = AnalysisBoard.alone(this.#game, startThread, () => this.#listeners.notify());
    this.#feed = new Feed(arrival.room, calls, network, () => this.#refresh());
    this.#arrive(arrival);
    this.view = viewOf(this.#standpoint);
    this.analysis.follow(this.#game, this.view.whyNoAdvice === null);
  }

  get room(): Room {
    return this.#feed.room;
  }

  get link(): string {
    return this.calls.link;
  }

  get isGone(): boolean {
    return this.#feed.contact === "gone";
  }

  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  play(square: string): void {
    const objection = whyNoMove(this.#standpoint);
    if (objection !== null) throw new NoughtsError("not-allowed", objection);
    const { moves } = this.#game.play(square);
    const move = { round: this.room.round, ply: moves.length - 1, square: moves[moves.length - 1] };
    void this.#send(() => this.calls.move(move));
  }

  act(action: Action): void {
    refuseUnlessAllowed(this.view, action);
    const { round } = this.room;
    if (action === "review") this.analysis.openReview();
    else if (action === "resign" || action === "rematch")
      void this.#send(() => this.calls.ask(action, round));
  }

  /** For a watcher. It keeps asking until it is answered; if someone was quicker to the last seat, they stay one. */
  async sit(name: string): Promise<void> {
    try {
      this.#arrive(await this.calls.sit(name));
      this.#refresh();
    } catch (error) {
      if (!mayPass(error) || this.#isClosed) throw error;
      await new Promise<void>((resolve) => {
        this.#cancelRetry = this.network.after(RETRY_MS, resolve);
      });
      await this.sit(name);
    }
  }

  /** Call it when the device wakes, or is back on a network. */
  checkConnection(): void {
    this.#feed.check();
  }

  close(): void {
    this.#isClosed = true;
    this.#cancelRetry?.();
    this.#feed.close();
    this.analysis.close();
  }

  get #standpoint(): Standpoint {
    const { room, contact } = this.#feed;
    const refusal = this.#refusal?.version === room.version ? this.#refusal.message : null;
    return {
      room,
      contact,
      refusal,
      game: this.#game,
      link: this.link,
      seat: this.#seat,
      isSending: this.#isSending,
    };
  }

  #arrive({ room, mark }: Arrival): void {
    this.#feed.learn(room);
    if (mark === null) return;
    this.#seat = room.players.findIndex((player) => player.mark === mark);
    this.#feed.showSeat();
  }

  /** A call that got no answer may or may not have been stored, so it is repeated until it gets one. */
  async #send(call: () => Promise<Room>): Promise<void> {
    this.#isSending = true;
    this.#refusal = null;
    this.#refresh();
    try {
      this.#feed.learn(await call());
    } catch (error) {
      this.#feed.check();
      if (hasCode(error, "unreachable")) {
        if (!this.#isClosed) this.#cancelRetry = this.network.after(RETRY_MS, () => void this.#send(call));
        return;
      }
      this.#refusal = { message: (error as Error).message, version: this.room.version };
    }
    this.#isSending = false;
    this.#refresh();
  }

  #refresh(): void {
    if (this.#isClosed) return;
    const before = this.view;
    const { record, round, state } = this.room;
    const hasMoved = record !== String(this.#game) || round !== before.round;
    if (hasMoved) this.#game = Game.parse(record);
    this.view = viewOf(this.#standpoint);
    if (hasMoved || state !== before.state) this.analysis.follow(this.#game, this.view.whyNoAdvice === null);
    this.#listeners.notify();
  }
}
