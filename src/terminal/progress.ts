const ERASE_LINE = "\r\x1b[K";

/** One line that each call replaces, and "" removes. A pipe gets none. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(ERASE_LINE + text);
}
