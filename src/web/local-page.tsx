import { retried } from "../sitting/match.js";
import { Banner } from "./controls/banner.js";
import type { Desk } from "./desk.js";
import { Invite } from "./room/invite.js";
import { Setup } from "./setup/setup.js";
import { Table } from "./table.js";
import { useChanges } from "./use-changes.js";

/** A game on this device. */
export function LocalPage({ desk }: { desk: Desk }) {
  useChanges(desk);
  const { sitting, problem, isShared } = desk;
  return (
    <Table
      sitting={sitting}
      onRetry={(move) => sitting.change(retried(sitting.match, move))}
      setup={<Setup sitting={sitting} />}
      invite={<Invite sitting={sitting} onProblem={(message) => desk.showProblem(message)} />}
      banners={
        <>
          {problem && (
            <Banner text={problem} isProblem action="Dismiss" onAct={() => desk.showProblem(null)} />
          )}
          {isShared && (
            <Banner
              text="This game came from a link."
              action="Back to my game"
              onAct={() => desk.backToOwnGame()}
            />
          )}
        </>
      }
    />
  );
}
