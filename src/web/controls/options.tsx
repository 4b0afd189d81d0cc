interface Props<Value> {
  readonly label: string;
  readonly options: readonly { value: Value; title: string }[];
  readonly chosen: Value;
  readonly onChoose: (value: Value) => void;
  /** What the chosen one means. */
  readonly summary?: string | undefined;
}

/** Radio buttons, drawn as chips. */
export function Options<Value>({ label, options, chosen, onChoose, summary }: Props<Value>) {
  return (
    <fieldset class="options">
      <legend>{label}</legend>
      {options.map(({ value, title }, index) => (
        <label key={index}>
          <input type="radio" name={label} checked={value === chosen} onChange={() => onChoose(value)} />
          <bdi>{title}</bdi>
        </label>
      ))}
      {summary !== undefined && <p class="aside">{summary}</p>}
    </fieldset>
  );
}
