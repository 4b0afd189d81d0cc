import { focusBoard } from "../board/board.js";

interface Props {
  readonly text: string;
  readonly isProblem?: boolean;
  readonly action: string;
  readonly onAct: () => void;
}

/** Its action removes it, so it hands the focus on. */
export function Banner({ text, isProblem = false, action, onAct }: Props) {
  const act = (): void => {
    onAct();
    // The action may bring another board, which has yet to be drawn.
    requestAnimationFrame(focusBoard);
  };
  return (
    <div class="banner" data-problem={isProblem}>
      <p role={isProblem ? "alert" : undefined}>{text}</p>
      <button type="button" class="button" onClick={act}>
        {action}
      </button>
    </div>
  );
}
