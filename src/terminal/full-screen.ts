import { boardOf } from "../sitting/board.js";
import type { Sitting } from "../sitting/sitting.js";
import { Controls } from "./controls.js";
import { drawBoard, plainSize } from "./draw-board.js";
import { drawFrame } from "./frame.js";
import { scoreLine } from "./reports.js";
import { drawScreen, takeScreen } from "./screen.js";

/** The game on the whole terminal, until the player quits. */
export async function playFullScreen(sitting: Sitting, leaving: AbortSignal): Promise<void> {
  let quit = (): void => {};
  const left = new Promise<void>((resolve) => {
    quit = resolve;
  });
  leaving.addEventListener("abort", quit);
  process.stdin.on("end", quit);

  const controls = new Controls(sitting, quit);
  const redraw = (): void => {
    const { lines, isTooSmall } = drawFrame(sitting, controls, process.stdout);
    controls.isBoardHidden = isTooSmall;
    drawScreen(lines);
  };
  const unsubscribe = sitting.subscribe(() => {
    controls.followSitting();
    redraw();
  });
  const giveBack = takeScreen({
    onKey: (key) => {
      controls.press(key);
      redraw();
    },
    onRedraw: redraw,
  });
  await left;
  unsubscribe();
  giveBack();

  // The alternate screen takes the game with it, so the last position is left behind in the scrollback.
  const board = boardOf(sitting.view.game);
  const result = sitting.view.state === "ongoing" ? [] : [sitting.view.status];
  console.log([...drawBoard(board, plainSize(board)), ...result, scoreLine(sitting.view)].join("\n"));
}
