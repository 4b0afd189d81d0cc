import { retried } from "../session/match.js";
import { Banner } from "./controls/banner.js";
import { GamePage } from "./game-page.js";
import type { MatchStore } from "./match-store.js";
import { Invite } from "./room/invite.js";
import { Setup } from "./setup/setup.js";
import { useChanges } from "./use-changes.js";

/** A game on this device. */
export function LocalPage({ matches }: { matches: MatchStore }) {
  useChanges(matches);
  const { session, problem, isShared } = matches;
  return (
    <GamePage
      session={session}
      onRetry={(move) => session.change(retried(session.match, move))}
      setup={<Setup session={session} />}
      invite={<Invite session={session} onProblem={(message) => matches.showProblem(message)} />}
      banners={
        <>
          {problem && (
            <Banner text={problem} isProblem action="Dismiss" onAct={() => matches.showProblem(null)} />
          )}
          {isShared && (
            <Banner
              text="This game came from a link."
              action="Back to my game"
              onAct={() => matches.backToOwnGame()}
            />
          )}
        </>
      }
    />
  );
}
