const ERASE_LINE = "\r\x1b[K";

/** One line that each call replaces, and "" removes. A pipe gets none. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(ERASE_LINE + text);
}

const BAR_WIDTH = 24;

export function showProgressBar(done: number, total: number, noun: string): void {
  const filled = Math.floor((BAR_WIDTH * done) / total);
  showProgress(`${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${done} of ${total} ${noun}`);
}
