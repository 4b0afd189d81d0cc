import { useLayoutEffect, useState } from "preact/hooks";
import { type Action, isAllowed, type Session } from "../../session/session.js";
import { Icon, type IconName } from "../controls/icon.js";
import { ResignSheet } from "./resign-sheet.js";

/** The actions that have a button, where the session has them. */
const BUTTONS: readonly [Action & IconName, string][] = [
  ["new", "New game"],
  ["undo", "Undo"],
  ["redo", "Redo"],
  ["hint", "Hint"],
  ["resign", "Resign"],
  ["rematch", "Rematch"],
  ["review", "Review"],
];

interface Props {
  readonly session: Session;
  readonly act: (action: Action) => void;
  readonly showsOutcomes: boolean;
  readonly onOutcomes: (on: boolean) => void;
}

/** A button that cannot act now stays focusable, and says why when it is pressed. */
export function Actions({ session: { view, analysis }, act, showsOutcomes, onOutcomes }: Props) {
  const [isResigning, setResigning] = useState(false);
  const mayResign = isAllowed(view, "resign");
  useLayoutEffect(() => setResigning(false), [mayResign]);
  const press = (action: Action): void => {
    if (action === "review" && analysis.review) analysis.closeReview();
    else if (action === "resign" && mayResign) setResigning(true);
    else act(action);
  };
  return (
    <>
      <div class="actions">
        {BUTTONS.filter(([action]) => view.actions.has(action)).map(([action, label]) => (
          <button
            key={action}
            type="button"
            aria-disabled={!isAllowed(view, action)}
            aria-pressed={action === "review" ? analysis.review !== null : undefined}
            onClick={() => press(action)}
          >
            <Icon name={action} />
            {label}
          </button>
        ))}
        <button
          type="button"
          role="switch"
          aria-checked={showsOutcomes}
          aria-disabled={view.whyNoAdvice !== null}
          onClick={() => onOutcomes(!showsOutcomes)}
        >
          <Icon name="outcomes" />
          Outcomes
        </button>
      </div>
      {isResigning && <ResignSheet onResign={() => act("resign")} onClose={() => setResigning(false)} />}
    </>
  );
}
