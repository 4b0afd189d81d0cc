import { useLayoutEffect, useState } from "preact/hooks";
import type { RoomSession } from "../../rooms/client/room-session.js";
import { Icon, ToolButton } from "../controls/icon.js";
import { GamePage } from "../game-page.js";
import { useChanges } from "../use-changes.js";
import { SeatSheet } from "./seat-sheet.js";
import { ShareSheet } from "./share-sheet.js";

interface Props {
  readonly session: RoomSession;
  readonly sit: (name: string) => Promise<void>;
}

/** A game with someone who is somewhere else. */
export function RoomPage({ session, sit }: Props) {
  useChanges(session);
  const { view, room, link } = session;
  const isFull = room.players.length === 2;
  const maySit = !view.seated && !isFull && !session.isGone;
  const [sheet, setSheet] = useState<"seat" | "share" | null>(maySit ? "seat" : null);
  const close = (): void => setSheet(null);
  useLayoutEffect(() => {
    if (isFull) close();
  }, [isFull]);
  useLayoutEffect(() => {
    document.title = `${view.status} · Noughts`;
  }, [view.status]);

  const sitAndInvite = async (name: string): Promise<void> => {
    await sit(name);
    setSheet(session.room.players.length < 2 ? "share" : null);
  };
  const tools = (
    <>
      <a class="button leave" href="./">
        <Icon name="back" />
        Leave
      </a>
      {maySit && (
        <button type="button" class="button primary" aria-haspopup="dialog" onClick={() => setSheet("seat")}>
          Take a seat
        </button>
      )}
      <ToolButton
        icon="invite"
        label={isFull ? "Invite a watcher" : "Share"}
        aria-haspopup="dialog"
        onClick={() => setSheet("share")}
      />
      {sheet === "seat" && (
        <SeatSheet
          view={view}
          host={room.players[0]}
          onSit={sitAndInvite}
          onStand={() => setSheet(room.players.length === 0 ? "share" : null)}
          onClose={close}
        />
      )}
      {sheet === "share" && <ShareSheet link={link} freeSeats={2 - room.players.length} onClose={close} />}
    </>
  );
  return <GamePage session={session} tools={tools} />;
}
