import type { Readable } from "node:stream";

/**
 * The lines of a stream, each as soon as it ends. A line that grows past `limit` is handed over at once, cut
 * to `limit + 1` characters, and its rest is dropped: readline would hold all of an endless line in memory.
 */
export async function* readLines(input: Readable, limit: number): AsyncGenerator<string, void> {
  let line = "";
  let dropping = false;
  let afterReturn = false;
  for await (const chunk of input.setEncoding("utf8") as AsyncIterable<string>) {
    // A CRLF can be split between two chunks.
    const pieces = (afterReturn ? chunk.replace(/^\n/, "") : chunk).split(/\r\n?|\n/);
    afterReturn = chunk.endsWith("\r");
    for (const [index, piece] of pieces.entries()) {
      const ended = index < pieces.length - 1;
      if (!dropping) line += piece;
      if (!dropping && (ended || line.length > limit)) {
        yield line.slice(0, limit + 1);
        line = "";
        dropping = true;
      }
      if (ended) dropping = false;
    }
  }
  if (line !== "") yield line;
}
