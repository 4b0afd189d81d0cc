import { emitKeypressEvents, type Key } from "node:readline";
import { widthOf } from "./style.js";

// The alternate screen, with the cursor hidden, long lines cut instead of wrapped, and clicks reported; and back again.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1006h";
const LEAVE = "\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l";
/** A report is this, `button;column;row`, and M for a press or m for a release. Readline hands over the rest as keys. */
const MOUSE_REPORT = "\x1b[<";
const DOUBLE_CLICK_MS = 400;
const HOME = "\x1b[H";
const CLEAR_REST_OF_LINE = "\x1b[K";
const CLEAR_BELOW = "\x1b[J";

interface Handlers {
  readonly onKey: (key: Key) => void;
  /** Counted from 0 at the top left. */
  readonly onClick: (column: number, row: number) => void;
  /** The window changed size, or the program came back from the background. */
  readonly onRedraw: () => void;
}

/** Takes over the terminal, and gives it back on every way out. Returns the way to give it back now. */
export function takeScreen({ onKey, onClick, onRedraw }: Handlers): () => void {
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
  let report: string | null = null;
  let lastClick = { report: "", at: 0 };
  const onReport = (whole: string): void => {
    const [, column, row] = /^0;(\d+);(\d+)M$/.exec(whole) ?? [];
    if (column === undefined) return;
    const isDouble = whole === lastClick.report && Date.now() - lastClick.at < DOUBLE_CLICK_MS;
    lastClick = { report: whole, at: Date.now() };
    if (!isDouble) onClick(Number(column) - 1, Number(row) - 1);
  };
  const onKeypress = (_text: string | undefined, key: Key): void => {
    if (key.sequence === MOUSE_REPORT) report = "";
    else if (report !== null && /^[\d;]$/.test(key.sequence ?? "")) report += key.sequence;
    else if (report !== null) {
      onReport(report + key.sequence);
      report = null;
    }
    // In raw mode the terminal no longer turns these keys into signals. On Windows, sending one would skip the handlers.
    else if (key.ctrl && key.name === "c") process.emit("SIGINT", "SIGINT");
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
