import { useState } from "preact/hooks";
import type { RoomPlayer } from "../../rooms/messages.js";
import type { View } from "../../session/session.js";
import { Sheet } from "../controls/sheet.js";
import { HowToPlay } from "../setup/how-to-play.js";
import { keptName } from "./kept-seat.js";

interface Props {
  readonly view: View;
  /** Whoever sat down first, if anyone has. */
  readonly host: RoomPlayer | undefined;
  readonly onSit: (name: string) => Promise<void>;
  readonly onStand: () => void;
  readonly onClose: () => void;
}

export function SeatSheet({ view, host, onSit, onStand, onClose }: Props) {
  const [name, setName] = useState(keptName);
  const [problem, setProblem] = useState<string | null>(null);
  const [isTakingSeat, setTakingSeat] = useState(false);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isTakingSeat) return;
    setTakingSeat(true);
    setProblem(null);
    onSit(name).catch((error: Error) => {
      setProblem(error.message);
      setTakingSeat(false);
    });
  };
  return (
    <Sheet
      title={host ? `${host.name ?? "A friend"} invites you to play` : "Play a friend"}
      onClose={onClose}
    >
      <HowToPlay game={view.game} />
      <form class="seat-form" onSubmit={submit}>
        <label>
          Your name (optional)
          <input
            autocomplete="nickname"
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        {problem && <p role="alert">{problem}</p>}
        <button type="submit" class="button primary">
          {isTakingSeat ? "Taking your seat…" : `Play as ${host ? "O" : "X"}`}
        </button>
        <button type="button" class="button" disabled={isTakingSeat} onClick={onStand}>
          {host ? "Only watch" : "Leave both seats to others"}
        </button>
      </form>
    </Sheet>
  );
}
