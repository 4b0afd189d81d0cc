import { useState } from "preact/hooks";
import { NoughtsError } from "../../rules/errors.js";
import { LARGEST_SIDE, parseVariant, SMALLEST_SIDE } from "../../rules/variants/variants.js";

const FIELDS = [
  { name: "width", label: "Columns", suggested: 7 },
  { name: "height", label: "Rows", suggested: 6 },
  { name: "k", label: "In a row", suggested: 4 },
];

export function CustomSize({ onChoose }: { onChoose: (variant: string) => void }) {
  const [problem, setProblem] = useState("");
  const submit = (form: HTMLFormElement): void => {
    const data = new FormData(form);
    const [width, height, k] = FIELDS.map(({ name }) => Number(data.get(name)));
    try {
      onChoose(parseVariant(`${width}x${height}k${k}${data.has("misere") ? "-misere" : ""}`).name);
    } catch (error) {
      if (!(error instanceof NoughtsError)) throw error;
      setProblem(error.message);
    }
  };
  return (
    <form
      class="custom-size"
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      <h3>Custom size</h3>
      {FIELDS.map(({ name, label, suggested }) => (
        <label key={name}>
          {label}
          <input
            name={name}
            type="number"
            required
            min={SMALLEST_SIDE}
            max={LARGEST_SIDE}
            defaultValue={suggested}
          />
        </label>
      ))}
      <label class="tick">
        <input name="misere" type="checkbox" /> The line loses
      </label>
      <button type="submit" class="button primary">
        Play
      </button>
      {problem && <p role="alert">{problem}</p>}
    </form>
  );
}
