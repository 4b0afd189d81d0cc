import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const COMMAND = fileURLToPath(new URL("../../dist/bin/noughts.cjs", import.meta.url));

/** Starts the built command. `output` grows as it prints; `ended` resolves with all of it and the exit status. */
export function start(args, { env = {}, command = COMMAND } = {}) {
  const child = spawn(process.execPath, [command, ...args], {
    env: { ...process.env, FORCE_COLOR: undefined, NODE_EXTRA_CA_CERTS: undefined, ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  // The command may end before it has read all its input.
  child.stdin.on("error", () => {});
  const ended = once(child, "close").then(([status]) => ({ ...output, status }));
  return { child, output, ended };
}

/** Runs the built command to its end, with `input` on standard input. */
export function noughts(args, input = "", options = {}) {
  const { child, ended } = start(args, options);
  child.stdin.end(input);
  return ended;
}
