import type { Position } from "../../../rules/position.js";
import type { KInARow } from "../../../rules/variants/k-in-a-row.js";
import type { Engine } from "../../engine.js";
import type { CasualLevel } from "../../levels.js";
import { bestOf, pick, type Random } from "../../random.js";
import { Budget } from "../../search/budget.js";
import { TranspositionTable } from "../../search/transposition-table.js";
import { casualMove, type Sight } from "../../skill.js";
import { DRAW, estimated, merit, type Proof, type Value } from "../../values.js";
import { WHOLE } from "../proof/winning-sets.js";
import { workspaceFor } from "../proof/workspace.js";
import { Inquiry } from "./inquiry.js";

const CASUAL_NODES = 20_000;
/** A table of its own, the smallest: what earlier searches had stored would change how far a level sees. */
const CASUAL_MEMORY_MB = 1;

/** Misère on boards too large to solve from the start: it spends the cheapest squares until the end is in reach. */
export class MisereEngine implements Engine {
  readonly #rules: KInARow;
  readonly #position: Position;
  readonly #memoryMb: number;

  constructor(rules: KInARow, position: Position, memoryMb: number) {
    this.#rules = rules;
    this.#position = position;
    this.#memoryMb = memoryMb;
  }

  values(budget: Budget): Value[] {
    const inquiry = this.#inquire();
    inquiry.deepen(budget);
    return this.#position.legal.map((cell) => inquiry.proven.get(cell) ?? estimated(inquiry.estimate(cell)));
  }

  solve(budget: Budget): Proof | undefined {
    const inquiry = this.#inquire();
    const plies = this.#position.legal.length;
    return budget.attempt(() => {
      const cell = inquiry.safe.find((move) => inquiry.leadsTo("win", move, plies, budget));
      if (cell !== undefined) return { result: "win", cell };
      const lost = inquiry.safe.every((move) => inquiry.leadsTo("loss", move, plies, budget));
      return { result: lost ? "loss" : "draw" };
    });
  }

  bestMove(budget: Budget, random: Random): number {
    const inquiry = this.#inquire();
    inquiry.deepen(budget, (open, won) => won || open <= 1);
    const best = bestOf(this.#position.legal, (cell) => merit(inquiry.proven.get(cell) ?? DRAW));
    return pick(
      bestOf(best, (cell) => -inquiry.cost(cell)),
      random,
    );
  }

  casualMove(level: CasualLevel, random: Random): number {
    const workspace = {
      ...workspaceFor(this.#rules, this.#memoryMb),
      table: new TranspositionTable(CASUAL_MEMORY_MB),
    };
    const inquiry = new Inquiry(workspace, this.#position);
    const budget = Budget.ofNodes(inquiry.endIsNear ? CASUAL_NODES : 0);
    const emptyLine = WHOLE >> this.#rules.k;
    const sight: Sight = {
      moves: this.#position.legal,
      forcedWithin(cell, plies) {
        if (plies === 1) return inquiry.proven.has(cell) ? "loss" : null;
        const result = plies % 2 === 0 ? "win" : "loss";
        return !budget.exhausted && budget.attempt(() => inquiry.leadsTo(result, cell, plies, budget))
          ? result
          : null;
      },
      prior: (cell) => emptyLine / (emptyLine + inquiry.cost(cell)),
    };
    return casualMove(sight, level, random);
  }

  #inquire(): Inquiry {
    return new Inquiry(workspaceFor(this.#rules, this.#memoryMb), this.#position);
  }
}
