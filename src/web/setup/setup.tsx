import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../rules/text.js";
import { PRESETS } from "../../rules/variants/variants.js";
import type { LocalSession } from "../../session/local.js";
import { startedBy } from "../../session/match.js";
import { PLAYER_SUMMARIES, PLAYERS, type Player } from "../../session/players.js";
import { Icon } from "../controls/icon.js";
import { Sheet } from "../controls/sheet.js";
import { useChanges } from "../use-changes.js";
import { Choices } from "./choices.js";
import { CustomSize } from "./custom-size.js";
import { HowToPlay, titleOf } from "./how-to-play.js";

/** The variant, the opponent and who starts. */
export function Setup({ session }: { session: LocalSession }) {
  useChanges(session);
  return (
    <>
      <VariantPicker session={session} />
      <OpponentPicker session={session} />
      <StarterPicker session={session} />
    </>
  );
}

function VariantPicker({ session }: { session: LocalSession }) {
  const { game } = session.view;
  const choices = PRESETS.map(({ variant, ...words }) => ({ value: variant, ...words }));
  const choose = (variant: string): void => {
    if (variant !== game.variant) session.act("variant", variant);
  };
  return (
    <Picker label="Game" chosen={titleOf(game)} onChoose={choose}>
      {(onChoose) => (
        <>
          <HowToPlay game={game} />
          <Choices choices={choices} chosen={game.variant} onChoose={onChoose} />
          <CustomSize onChoose={onChoose} />
        </>
      )}
    </Picker>
  );
}

function OpponentPicker({ session }: { session: LocalSession }) {
  const [, opponent] = session.match.players;
  const nameOf = (player: Player): string => (player === "human" ? "Friend" : capitalised(player));
  const choices = PLAYERS.map((value) => ({
    value,
    title: nameOf(value),
    summary: PLAYER_SUMMARIES[value],
  }));
  return (
    <Picker
      label="Opponent"
      chosen={nameOf(opponent)}
      onChoose={(player: Player) => session.act("level", player)}
    >
      {(onChoose) => <Choices choices={choices} chosen={opponent} onChoose={onChoose} />}
    </Picker>
  );
}

function StarterPicker({ session }: { session: LocalSession }) {
  const { seats } = session.view;
  const choices = seats.map(({ name }, value) => ({
    value,
    title: name.replace(/ \(.*/, ""),
    summary: "Plays X, and moves first.",
  }));
  const starter = seats.findIndex(({ mark }) => mark === "X");
  const choose = (index: number): void => {
    if (index !== starter) session.change(startedBy(session.match, index));
  };
  return (
    <Picker label="Who starts" chosen={choices[starter]?.title} onChoose={choose}>
      {(onChoose) => (
        <>
          <Choices choices={choices} chosen={starter} onChoose={onChoose} />
          <p class="aside">A change starts a new game. After each round, the other player starts.</p>
        </>
      )}
    </Picker>
  );
}

interface PickerProps<Value> {
  readonly label: string;
  readonly chosen: string | undefined;
  readonly onChoose: (value: Value) => void;
  readonly children: (onChoose: (value: Value) => void) => ComponentChildren;
}

/** A button that shows a setting, and opens a sheet to change it. */
function Picker<Value>({ label, chosen, onChoose, children }: PickerProps<Value>) {
  const [isOpen, setOpen] = useState(false);
  const chooseAndClose = (value: Value): void => {
    onChoose(value);
    setOpen(false);
  };
  return (
    <>
      <button type="button" class="picker" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <small>{label}</small> <strong>{chosen}</strong>
        <Icon name="open" />
      </button>
      {isOpen && (
        <Sheet title={label} onClose={() => setOpen(false)}>
          {children(chooseAndClose)}
        </Sheet>
      )}
    </>
  );
}
