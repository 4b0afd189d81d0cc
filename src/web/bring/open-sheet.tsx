import { useRef, useState } from "preact/hooks";
import { Sheet } from "../controls/sheet.js";
import type { MatchStore } from "../store/match-store.js";
import { openGame } from "./open-game.js";

export function OpenSheet({ matches, onClose }: { matches: MatchStore; onClose: () => void }) {
  const chooser = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const open = (source: Blob | string): void => {
    openGame(source, matches).then(onClose, (error: Error) => setProblem(error.message));
  };
  const onChosen = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    // So that the same file can be chosen again.
    input.value = "";
    if (file) open(file);
  };
  return (
    <Sheet title="Open a game" onClose={onClose}>
      <button type="button" class="button" onClick={() => chooser.current?.click()}>
        Choose a .psq, SGF or text file
      </button>
      <input
        ref={chooser}
        type="file"
        name="game"
        hidden
        onChange={(event) => onChosen(event.currentTarget)}
      />
      <label class="pasted">
        Or paste its moves
        <textarea
          rows={4}
          placeholder="gomoku h8 h9 i8"
          spellcheck={false}
          autocapitalize="none"
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {problem && <p role="alert">{problem}</p>}
      <button
        type="button"
        class="button primary"
        onClick={() => (text.trim() ? open(text) : setProblem("Choose a file, or paste some moves."))}
      >
        Open
      </button>
    </Sheet>
  );
}
