import { emitKeypressEvents, type Key } from "node:readline";
import { widthOf } from "./style.js";

// The alternate screen, with the cursor hidden and long lines cut instead of wrapped; and back again.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l";
const HOME = "\x1b[H";
const CLEAR_REST_OF_LINE = "\x1b[K";
const CLEAR_BELOW = "\x1b[J";

interface Handlers {
  readonly onKey: (key: Key) => void;
  /** The window changed size, or the program came back from the background. */
  readonly onRedraw: () => void;
}

/** Takes over the terminal, and gives it back on every way out. Returns the way to give it back now. */
export function takeScreen({ onKey, onRedraw }: Handlers): () => void {
  const { stdin, stdout } = process;
  const enter = (): void => {
    stdin.setRawMode(true);
    stdout.write(ENTER);
    onRedraw();
  };
  const leave = (): void => {
    stdout.write(LEAVE);
    stdin.setRawMode(false);
  };
  // In raw mode the terminal no longer turns these keys into signals.
  const onKeypress = (_text: string | undefined, key: Key): void => {
    if (key.ctrl && key.name === "c") process.kill(process.pid, "SIGINT");
    else if (key.ctrl && key.name === "z" && process.platform !== "win32") {
      leave();
      // The whole group, so that a parent such as npm stops too and the shell takes over.
      process.kill(0, "SIGTSTP");
      enter();
    } else onKey(key);
  };

  emitKeypressEvents(stdin);
  stdin.on("keypress", onKeypress);
  stdout.on("resize", onRedraw);
  process.on("exit", leave);
  enter();
  return () => {
    process.off("exit", leave);
    stdout.off("resize", onRedraw);
    stdin.off("keypress", onKeypress).pause();
    leave();
  };
}

/** Overwrites the screen in one write, without clearing it first, so that nothing flickers. */
export function drawScreen(lines: readonly string[]): void {
  const { rows, columns } = process.stdout;
  // After a full line the cursor is still on its last character, which clearing would take with it.
  const cleared = (line: string): string =>
    widthOf(line) < columns ? line + CLEAR_REST_OF_LINE : CLEAR_REST_OF_LINE + line;
  const visible = lines.slice(0, rows);
  const below = visible.length < rows ? `\r\n${CLEAR_BELOW}` : "";
  process.stdout.write(HOME + visible.map(cleared).join("\r\n") + below);
}
