import { useState } from "preact/hooks";
import { valueInWords } from "../../coach/words.js";
import type { Value } from "../../engine/values.js";
import type { Mark } from "../../rules/marks.js";
import { regionInWords, type SquareView } from "../../sitting/board.js";
import { MarkShape } from "./mark-shape.js";
import { Outcome } from "./outcome.js";

interface Props {
  readonly square: SquareView;
  readonly value: Value | undefined;
  /** The mark to show faintly under the pointer. */
  readonly ghost: Mark | null;
  /** The coach would play here. */
  readonly isSuggested: boolean;
  readonly isPreviewed: boolean;
  readonly isTabStop: boolean;
  readonly onFocus: () => void;
  /** `clicks` is 0 for a key. */
  readonly onPress: (button: HTMLElement, clicks: number) => void;
}

export function Square({
  square,
  value,
  ghost,
  isSuggested,
  isPreviewed,
  isTabStop,
  onFocus,
  onPress,
}: Props) {
  const { name, mark, last, inLine, fading, region, sends, legal } = square;
  // A ghost in every square would be hundreds of drawings to make and remove at each turn.
  const [isHovered, setHovered] = useState(false);
  const facts = [
    name,
    mark ?? "empty",
    last && "last move",
    inLine && "in the line",
    fading && "goes next",
    region && regionInWords(region),
    region && !region.result && !mark && (legal ? "playable" : "not playable now"),
    isSuggested && "suggested",
    value && valueInWords(value),
  ];
  return (
    <td>
      <button
        type="button"
        class="square"
        data-square={name}
        data-fading={fading}
        data-last={last}
        data-in-line={inLine}
        data-suggested={isSuggested}
        data-previewed={isPreviewed}
        aria-label={facts.filter(Boolean).join(", ")}
        aria-description={sends ? `Then ${sends.notice}` : undefined}
        aria-disabled={ghost === null}
        tabIndex={isTabStop ? 0 : -1}
        onFocus={onFocus}
        onPointerEnter={() => setHovered(true)}
        onPointerLeave={() => setHovered(false)}
        onClick={(event) => onPress(event.currentTarget, event.detail)}
      >
        {mark && <MarkShape key={mark} mark={mark} />}
        {ghost && (isHovered || isPreviewed) && <MarkShape mark={ghost} ghost />}
        {value && <Outcome value={value} />}
      </button>
    </td>
  );
}
