import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const LIBRARY = new URL("../dist/index.js", import.meta.url).href;
export const COMMAND = fileURLToPath(new URL("../dist/bin/noughts.cjs", import.meta.url));

// Extra certificates cost Node tens of milliseconds at start, which would flatter every ratio to it.
const ENVIRONMENT = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}

export function timed(work) {
  const start = performance.now();
  const value = work();
  return { value, took: performance.now() - start };
}

export function node(...args) {
  const cwd = fileURLToPath(new URL(".", import.meta.url));
  return execFileSync(process.execPath, args, { cwd, env: ENVIRONMENT, encoding: "utf8" });
}

/** The median time of `expression` and its value, each run in a fresh process once `imports` have loaded. */
export function inFreshProcess(imports, expression, runs = 9) {
  const script = `${imports};
    const start = performance.now();
    const value = ${expression};
    console.log(JSON.stringify({ ms: performance.now() - start, value }));`;
  const results = Array.from({ length: runs }, () => JSON.parse(node("--input-type=module", "-e", script)));
  return { ms: median(results.map(({ ms }) => ms)), value: results[0].value };
}

export const NOUGHTS = `import * as noughts from "${LIBRARY}"; const { Game, analyze, chooseMove, solve } = noughts`;

export function report(label, figure) {
  console.log(`  ${label.padEnd(52)} ${figure}`);
}

export const ms = (milliseconds) => `${milliseconds.toFixed(milliseconds < 100 ? 1 : 0)} ms`;
