import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { NoughtsError } from "../rules/errors.js";
import type { Game } from "../rules/game.js";
import { boardOf } from "../session/board.js";
import { newsOf } from "../session/outcome.js";
import type { Action, Session } from "../session/session.js";
import { Board } from "./board/board.js";
import { Header } from "./header.js";
import { Actions } from "./panel/actions.js";
import { Coach } from "./panel/coach.js";
import { Moves } from "./panel/moves.js";
import { Scoreboard } from "./panel/scoreboard.js";
import { usePreference } from "./preferences.js";
import { useChanges } from "./use-changes.js";

interface Props {
  readonly session: Session;
  /** The controls that only this kind of session has. */
  readonly setup: ComponentChildren;
  readonly banners?: ComponentChildren;
  readonly invite?: ComponentChildren;
  /** What the header shares in place of the position. */
  readonly roomLink?: string;
  /** Goes back for another try at a move, where the session allows that. */
  readonly onRetry?: (move: number) => void;
}

/** The whole page, for any session. */
export function GamePage({ session, setup, banners, invite, roomLink, onRetry }: Props) {
  useChanges(session);
  const { view, analysis } = session;
  const [outcomes, setOutcomes] = usePreference("outcomes");
  useLayoutEffect(() => analysis.showValues(outcomes === "on"), [analysis, outcomes]);

  // A remark is about the position on show, and goes with it.
  const [remark, setRemark] = useState<{ text: string; about: Game } | null>(null);
  const say = (text: string): void => setRemark({ text, about: analysis.shown });
  const attempt = (change: () => void): void => {
    setRemark(null);
    try {
      change();
    } catch (error) {
      if (!(error instanceof NoughtsError)) throw error;
      say(error.message);
    }
  };
  const act = (action: Action): void => attempt(() => session.act(action));
  const isLive = analysis.shown === view.game && !analysis.review;
  const play = (square: string): void => {
    if (isLive) attempt(() => session.play(square));
    else if (analysis.review) attempt(() => analysis.review?.tryMove(square));
    else say("You are looking at an earlier move.");
  };

  const board = boardOf(analysis.shown);
  return (
    <>
      <Header game={view.game} shown={analysis.shown} roomLink={roomLink} say={say}>
        {invite}
      </Header>
      <main>
        <div class="banners">{banners}</div>
        <div class="setup">{setup}</div>
        <Scoreboard view={view} />
        <div class="state">
          <p role="status">{view.status}</p>
          <p class="rule">{board.rule}</p>
        </div>
        <Board
          key={view.game.variant}
          board={board}
          analysis={analysis}
          mover={analysis.review || (isLive && view.canPlay) ? analysis.shown.turn : null}
          onPlay={play}
          say={say}
        />
        <Actions
          session={session}
          act={act}
          showsOutcomes={outcomes === "on" && view.whyNoAdvice === null}
          onOutcomes={(on) => (view.whyNoAdvice ? say(view.whyNoAdvice) : setOutcomes(on ? "on" : "off"))}
        />
        <Moves game={view.game} analysis={analysis} />
        <Coach
          session={session}
          board={board}
          remark={remark?.about === analysis.shown ? remark.text : null}
          act={act}
          onRetry={onRetry}
        />
        <p class="unseen" aria-live="polite">
          {newsOf(view.game)}
        </p>
      </main>
    </>
  );
}
