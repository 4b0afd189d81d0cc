import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { NoughtsError } from "../rules/errors.js";
import type { Game } from "../rules/game.js";
import { boardOf } from "../sitting/board.js";
import { newsOf } from "../sitting/outcome.js";
import type { Action, Sitting } from "../sitting/sitting.js";
import { Board } from "./board/board.js";
import { Header } from "./header.js";
import { Actions } from "./panel/actions.js";
import { Coach } from "./panel/coach.js";
import { Moves } from "./panel/moves.js";
import { Scoreboard } from "./panel/scoreboard.js";
import { usePreference } from "./preferences.js";
import { useChanges } from "./use-changes.js";

interface Props {
  readonly sitting: Sitting;
  /** The controls that only this kind of sitting has. */
  readonly setup: ComponentChildren;
  readonly banners?: ComponentChildren;
  readonly invite?: ComponentChildren;
  /** What the header shares in place of the position. */
  readonly roomLink?: string;
  /** Goes back for another try at a move, where the sitting allows that. */
  readonly onRetry?: (move: number) => void;
}

/** The whole page, for any sitting. */
export function Table({ sitting, setup, banners, invite, roomLink, onRetry }: Props) {
  useChanges(sitting);
  const { view, study } = sitting;
  const [outcomes, setOutcomes] = usePreference("outcomes");
  useLayoutEffect(() => study.showValues(outcomes === "on"), [study, outcomes]);

  // A remark is about the position on show, and goes with it.
  const [remark, setRemark] = useState<{ text: string; about: Game } | null>(null);
  const say = (text: string): void => setRemark({ text, about: study.shown });
  const attempt = (change: () => void): void => {
    setRemark(null);
    try {
      change();
    } catch (error) {
      if (!(error instanceof NoughtsError)) throw error;
      say(error.message);
    }
  };
  const act = (action: Action): void => attempt(() => sitting.act(action));
  const isLive = study.shown === view.game && !study.reviewing;
  const play = (square: string): void => {
    if (isLive) attempt(() => sitting.play(square));
    else if (!study.reviewing) say("You are looking at an earlier move.");
  };

  const board = boardOf(study.shown);
  return (
    <>
      <Header game={view.game} shown={study.shown} roomLink={roomLink} say={say}>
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
          study={study}
          mover={isLive && view.canPlay ? view.game.turn : null}
          onPlay={play}
          say={say}
        />
        <Actions
          sitting={sitting}
          act={act}
          showsOutcomes={outcomes === "on" && view.whyNoAdvice === null}
          onOutcomes={(on) => (view.whyNoAdvice ? say(view.whyNoAdvice) : setOutcomes(on ? "on" : "off"))}
        />
        <Moves game={view.game} study={study} />
        <Coach
          sitting={sitting}
          board={board}
          remark={remark?.about === study.shown ? remark.text : null}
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
