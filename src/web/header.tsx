import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { MarkShape } from "./board/mark-shape.js";
import { usePreference } from "./preferences.js";

export function Header({ children }: { children?: ComponentChildren }) {
  const theme = usePreference("theme");
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    const { backgroundColor } = getComputedStyle(document.body);
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", backgroundColor);
  }, [theme]);
  return (
    <header>
      <h1 aria-label="Noughts">
        N<MarkShape mark="O" />
        ughts
      </h1>
      {children}
    </header>
  );
}
