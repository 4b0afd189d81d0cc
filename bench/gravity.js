// FOUR_IN_A_ROW names a file of 7×6 positions, whose lines have a set's name, the columns played and the result,
// separated by tabs. EMPTY_BOARD=1 also solves 7×6 from the start.
import { readFileSync } from "node:fs";
import { LIBRARY, ms, report, timed } from "./measure.js";

const { Game, solve } = await import(LIBRARY);

let solved = 0;
function solveAfresh(record) {
  // Another size of table is a new table, so no position gains from the one before.
  return timed(() => solve(Game.parse(record), { memoryMb: 256 + (solved++ % 2) }));
}

const SMALL_BOARDS = ["6x4", "7x4k4", "6x5k4", "7x5k4", "6x6k4"];
for (const variant of [...SMALL_BOARDS, ...(process.env.EMPTY_BOARD ? ["7x6k4"] : [])]) {
  const { value, took } = solveAfresh(`${variant}-gravity`);
  report(
    `solve ${variant}-gravity`,
    `${ms(took)}, ${value.nodes.toLocaleString("en")} nodes: a ${value.result}`,
  );
}

if (process.env.FOUR_IN_A_ROW) {
  const rows = readFileSync(process.env.FOUR_IN_A_ROW, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  for (const name of new Set(rows.map(([set]) => set))) {
    const runs = rows
      .filter(([set]) => set === name)
      .map(([, columns, result]) => ({ result, ...solveAfresh(`connect4 ${columns}`) }));
    const mean = (of) => runs.reduce((sum, run) => sum + of(run), 0) / runs.length;
    const right = runs.filter(({ result, value }) => result === value.result).length;
    const nodes = Math.round(mean(({ value }) => value.nodes)).toLocaleString("en");
    report(
      `${name}, mean of ${runs.length}`,
      `${ms(mean(({ took }) => took))}, ${nodes} nodes; ${right} right`,
    );
  }
}
