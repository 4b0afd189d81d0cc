import type { KInARow } from "../../../rules/variants/k-in-a-row.js";
import { TranspositionTable } from "../../search/transposition-table.js";
import { BoardLines } from "./board-lines.js";
import { Domination } from "./domination.js";
import { Keys } from "./keys.js";
import { Node } from "./node.js";
import { Pairing } from "./pairing.js";

/** All that a search needs for one variant. Only the table carries anything from one search to the next. */
export interface Workspace {
  readonly boardLines: BoardLines;
  readonly root: Node;
  readonly keys: Keys;
  readonly table: TranspositionTable;
  readonly pairing: Pairing;
  readonly domination: Domination;
}

let latest: { name: string; memoryMb: number; workspace: Workspace } | undefined;

/** Kept for the last variant, since its table serves every later position. */
export function workspaceFor(rules: KInARow, memoryMb: number): Workspace {
  if (latest?.name !== rules.name || latest.memoryMb !== memoryMb) {
    const boardLines = new BoardLines(rules);
    const workspace = {
      boardLines,
      root: new Node(boardLines),
      keys: new Keys(rules, boardLines),
      table: new TranspositionTable(memoryMb),
      pairing: new Pairing(boardLines),
      domination: new Domination(boardLines),
    };
    latest = { name: rules.name, memoryMb, workspace };
  }
  return latest.workspace;
}
