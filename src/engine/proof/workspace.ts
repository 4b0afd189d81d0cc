import type { KInARow } from "../../rules/k-in-a-row.js";
import { Domination } from "./domination.js";
import { Keys } from "./keys.js";
import { Node } from "./node.js";
import { Pairing } from "./pairing.js";
import { Table } from "./table.js";
import { Tracks } from "./tracks.js";

/** All that a search needs for one variant. Only the table carries anything from one search to the next. */
export interface Workspace {
  readonly tracks: Tracks;
  readonly root: Node;
  readonly keys: Keys;
  readonly table: Table;
  readonly pairing: Pairing;
  readonly domination: Domination;
}

let latest: { name: string; memoryMb: number; workspace: Workspace } | undefined;

/** Kept for the last variant, since its table serves every later position. */
export function workspaceFor(rules: KInARow, memoryMb: number): Workspace {
  if (latest?.name !== rules.name || latest.memoryMb !== memoryMb) {
    const tracks = new Tracks(rules);
    const workspace = {
      tracks,
      root: new Node(tracks),
      keys: new Keys(rules, tracks),
      table: new Table(memoryMb),
      pairing: new Pairing(tracks),
      domination: new Domination(tracks),
    };
    latest = { name: rules.name, memoryMb, workspace };
  }
  return latest.workspace;
}
