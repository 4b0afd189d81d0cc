import type { Readable, Writable } from "node:stream";
import { printable } from "../rules/text.js";
import { readLines } from "./lines.js";

const LONGEST_LINE = 64 * 1024;

/** Input ended while a question was waiting for its answer. */
export class InputEnded extends Error {
  constructor() {
    super("Input ended early.");
  }
}

/** Asks questions and reads their answers. A piped run prints just what a typed one shows. */
export class Prompt {
  readonly #lines: AsyncGenerator<string, void>;
  readonly #input: Readable;
  readonly #output: Writable;
  readonly #echoes: boolean;

  constructor(input: Readable & { isTTY?: boolean } = process.stdin, output: Writable = process.stdout) {
    this.#lines = readLines(input, LONGEST_LINE);
    this.#input = input;
    this.#output = output;
    // A terminal shows what is typed by itself.
    this.#echoes = !input.isTTY;
  }

  /** The next line, without the spaces around it. */
  async ask(question: string): Promise<string> {
    this.#output.write(question);
    const next = await this.#lines.next();
    if (next.done) {
      this.#output.write("\n");
      throw new InputEnded();
    }
    const answer = next.value.trim();
    if (this.#echoes) this.#output.write(`${printable(answer)}\n`);
    return answer;
  }

  /** Lets go of the input, so that the program can end. */
  close(): void {
    this.#input.destroy();
  }
}
