import { type Action, isAllowed, type Sitting } from "../../sitting/sitting.js";
import { Icon, type IconName } from "../controls/icon.js";

/** The actions that have a button, where the sitting has them. */
const BUTTONS: readonly [Action & IconName, string][] = [
  ["new", "New game"],
  ["undo", "Undo"],
  ["redo", "Redo"],
  ["hint", "Hint"],
  ["review", "Review"],
];

interface Props {
  readonly sitting: Sitting;
  readonly act: (action: Action) => void;
  readonly showsOutcomes: boolean;
  readonly onOutcomes: (on: boolean) => void;
}

/** A button that cannot act now stays focusable, and says why when it is pressed. */
export function Actions({ sitting: { view, study }, act, showsOutcomes, onOutcomes }: Props) {
  return (
    <div class="actions">
      {BUTTONS.filter(([action]) => view.actions.has(action)).map(([action, label]) => (
        <button
          key={action}
          type="button"
          aria-disabled={!isAllowed(view, action)}
          aria-pressed={action === "review" ? study.reviewing : undefined}
          onClick={() => (action === "review" && study.reviewing ? study.closeReview() : act(action))}
        >
          <Icon name={action} />
          {label}
        </button>
      ))}
      <button
        type="button"
        role="switch"
        aria-checked={showsOutcomes}
        onClick={() => onOutcomes(!showsOutcomes)}
      >
        <Icon name="outcomes" />
        Outcomes
      </button>
    </div>
  );
}
