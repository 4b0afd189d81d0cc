const LONGEST_QUOTE = 24;

/** Replaces the characters with which a user's text could steer a terminal or reorder a line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (character) => (character === "\t" ? " " : "\uFFFD"));
}

/** A user's text, made safe and short enough to stand in a message. */
export function quote(text: unknown): string {
  const whole = String(text);
  return `"${printable(whole.length > LONGEST_QUOTE ? `${whole.slice(0, LONGEST_QUOTE)}…` : whole)}"`;
}

/** `a`, `a or b`, `a, b or c`. */
export function listOf(items: readonly string[], conjunction: "and" | "or"): string {
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

const MOST_LISTED = 8;

/** `a, b or c`, and for a long list `a, b, … or 12 others`. */
export function someOf(items: readonly string[]): string {
  const rest = items.length - MOST_LISTED;
  return listOf(rest > 1 ? [...items.slice(0, MOST_LISTED), `${rest} others`] : items, "or");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
