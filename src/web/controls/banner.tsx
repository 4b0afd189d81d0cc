interface Props {
  readonly text: string;
  readonly isProblem?: boolean;
  readonly action: string;
  readonly onAct: () => void;
}

export function Banner({ text, isProblem = false, action, onAct }: Props) {
  return (
    <div class="banner" data-problem={isProblem}>
      <p role={isProblem ? "alert" : undefined}>{text}</p>
      <button type="button" class="button" onClick={onAct}>
        {action}
      </button>
    </div>
  );
}
