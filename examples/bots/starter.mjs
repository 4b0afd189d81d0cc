import { createInterface } from "node:readline";

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];

function wins(board, cell, mark) {
  return LINES.some((line) => line.includes(cell) && [...line].every((i) => i === cell || board[i] === mark));
}

function choose(board, mark, legal) {
  return legal.find((cell) => wins(board, cell, mark)) ?? legal[0];
}

for await (const question of createInterface({ input: process.stdin })) {
  const [board, mark, ...legal] = question.split(" ");
  console.log(choose(board, mark, legal));
}
