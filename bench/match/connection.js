import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** The protocol's own allowance for a brain to leave after END. */
const LEAVING_MS = 1000;
const CHATTER = /^(MESSAGE|DEBUG|$)/i;

/** What loses a game without a five: an "illegal move", a "crash" or a "hang". */
export class Fault extends Error {
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/** The pipes to one running Gomocup brain. */
export class Connection {
  #child;
  #lines;
  /** Resolves with the reason, once the process is gone. */
  #gone;

  constructor([program, ...args]) {
    const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
    const kill = () => child.kill("SIGKILL");
    process.on("exit", kill);
    this.#gone = new Promise((resolve) => {
      child.on("error", (error) => resolve(`could not run: ${error.message}`));
      child.on("exit", (status, signal) => resolve(`ended with ${signal ?? `status ${status}`}`));
    }).finally(() => process.off("exit", kill));
    // Writing to a dead brain fails; the missing answer reports it.
    child.stdin.on("error", () => {});
    this.#lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    this.#child = child;
  }

  tell(lines) {
    this.#child.stdin.write(lines.map((line) => `${line}\r\n`).join(""));
  }

  async ask(lines, limitMs) {
    this.tell(lines);
    let timer;
    const hang = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Fault("hang", `gave no answer in ${limitMs} ms`)), limitMs);
    });
    return Promise.race([this.#nextAnswer(), hang]).finally(() => clearTimeout(timer));
  }

  async close() {
    this.tell(["END"]);
    const timer = setTimeout(() => this.#child.kill("SIGKILL"), LEAVING_MS);
    await this.#gone;
    clearTimeout(timer);
    // A launcher script's own children may still hold the pipes.
    this.#child.stdin.destroy();
    this.#child.stdout.destroy();
  }

  async #nextAnswer() {
    for (;;) {
      const { value, done } = await this.#lines.next();
      if (done) throw new Fault("crash", await this.#gone);
      if (!CHATTER.test(value.trim())) return value.trim();
    }
  }
}
