import { useLayoutEffect, useReducer } from "preact/hooks";

/** Draws the component again whenever `source` changes. */
export function useChanges(source: { subscribe(listener: () => void): () => void }): void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => source.subscribe(redraw), [source]);
}
