interface Props<Value> {
  readonly choices: readonly { value: Value; title: string; summary: string }[];
  readonly chosen: Value;
  readonly onChoose: (value: Value) => void;
}

export function Choices<Value>({ choices, chosen, onChoose }: Props<Value>) {
  return (
    <div class="choices">
      {choices.map(({ value, title, summary }) => (
        <button key={title} type="button" aria-pressed={value === chosen} onClick={() => onChoose(value)}>
          <strong>{title}</strong> <span>{summary}</span>
        </button>
      ))}
    </div>
  );
}
