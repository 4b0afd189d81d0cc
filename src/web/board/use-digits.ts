import { useLayoutEffect } from "preact/hooks";
import { hasNumberedSquares, type Size, squareName } from "../../rules/geometry/squares.js";

/** Lets the digits play a 3×3 square, wherever the focus is. */
export function useDigits(size: Size, onPlay: (square: string) => void): void {
  useLayoutEffect(() => {
    if (!hasNumberedSquares(size)) return;
    const onKeyDown = (event: KeyboardEvent): void => {
      // AZERTY's digit row, and a pad without Num Lock, give other keys. Their codes still name the digit.
      const digit = /^([1-9])$/.exec(event.key) ?? /^(?:Digit|Numpad)([1-9])$/.exec(event.code);
      const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
      if (!digit || isShortcut || event.repeat || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      event.stopPropagation();
      onPlay(squareName(size, Number(digit[1]) - 1));
    };
    addEventListener("keydown", onKeyDown, { capture: true });
    return () => removeEventListener("keydown", onKeyDown, { capture: true });
  });
}
