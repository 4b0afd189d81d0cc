import { useState } from "preact/hooks";
import { capitalised } from "../rules/text.js";
import type { Session } from "../session/session.js";
import { CopyLink } from "./controls/copy-link.js";
import { Options } from "./controls/options.js";
import { Sheet } from "./controls/sheet.js";
import { linkTo } from "./link.js";
import { PREFERENCES, type Preference, prefer, usePreference } from "./preferences.js";
import { HowToPlay } from "./setup/how-to-play.js";

interface Props {
  readonly session: Session;
  readonly onReview: () => void;
  readonly onClose: () => void;
}

/** Study tools and settings. */
export function MenuSheet({ session: { view, analysis }, onReview, onClose }: Props) {
  const [isCopied, setCopied] = useState(false);
  const review = (): void => {
    onClose();
    onReview();
  };
  return (
    <Sheet title="Menu" onClose={onClose}>
      <div class="offers">
        <button type="button" class="button" onClick={review}>
          Review
        </button>
        <CopyLink
          label="Copy a link"
          text={isCopied ? "Link copied" : "Copy a link"}
          link={linkTo(analysis.shown)}
          onCopied={() => setCopied(true)}
        />
      </div>
      <div>
        <Switch name="outcomes" label="Outcomes" summary={view.whyNoAdvice ?? "Where each square leads."} />
        <Switch name="numbers" label="Move numbers" summary="On the board." />
        <Switch name="moves" label="List of moves" summary="To step back through the game." />
        <Switch name="sound" label="Sound" summary="" />
      </div>
      <Options
        label="Theme"
        options={PREFERENCES.theme.map((value) => ({ value, title: capitalised(value) }))}
        chosen={usePreference("theme")}
        onChoose={(theme) => prefer("theme", theme)}
      />
      <HowToPlay game={view.game} />
    </Sheet>
  );
}

function Switch({ name, label, summary }: { name: Preference; label: string; summary: string }) {
  const isOn = usePreference(name) === "on";
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={isOn}
      onClick={() => prefer(name, isOn ? "off" : "on")}
    >
      <span>
        <strong>{label}</strong> <small>{summary}</small>
      </span>
    </button>
  );
}
