import { countBits } from "../bits.js";
import type { Budget } from "../budget.js";
import { Slots } from "./slots.js";
import type { SmallSolver } from "./solver.js";

/**
 * The chance of winning against uniformly random replies, for a player who only ever makes best moves and
 * picks among those for this chance. It tells apart the moves that minimax calls equal.
 */
export class Traps {
  readonly #solver: SmallSolver;
  readonly #slots: Slots;
  readonly #chances: Float32Array;
  readonly #lookahead: number;

  /** Wins after the board has filled to `lookahead` marks are not counted. */
  constructor(solver: SmallSolver, lookahead = solver.boards.cellCount) {
    this.#solver = solver;
    this.#lookahead = lookahead;
    this.#slots = new Slots(solver.boards.cellCount);
    this.#chances = new Float32Array(this.#slots.size);
  }

  /** The chance after playing the bit `move`. */
  chanceOfMove(mine: number, theirs: number, move: number, budget: Budget): number {
    const { boards, misere } = this.#solver;
    if (boards.completions(mine) & move) return misere ? 0 : 1;
    const played = mine | move;
    const replies = boards.full & ~(played | theirs);
    if (replies === 0 || !boards.hasOpenLine(misere ? played : theirs)) return 0;

    // Inverted, or O's chance after its move would share a key with X's chance on its turn.
    const key = ~boards.key(played, theirs);
    const slot = this.#slots.slotOf(key);
    if (this.#slots.holds(slot, key)) return this.#chances[slot];

    const endings = boards.completions(theirs) & replies;
    let sum = misere ? countBits(endings) : 0;
    for (let rest = replies & ~endings; rest !== 0; rest &= rest - 1) {
      sum += this.#chanceOnTurn(played, theirs | (rest & -rest), budget);
    }
    return this.#remember(slot, key, sum / countBits(replies));
  }

  #chanceOnTurn(mine: number, theirs: number, budget: Budget): number {
    const solver = this.#solver;
    const moves = solver.boards.full & ~(mine | theirs);
    if (!solver.misere && solver.boards.completions(mine) & moves) return 1;
    const key = solver.boards.key(mine, theirs);
    const slot = this.#slots.slotOf(key);
    if (this.#slots.holds(slot, key)) return this.#chances[slot];

    budget.spend();
    const free = countBits(moves);
    const score = solver.search(mine, theirs, free, -99, 1, budget);
    if (score > 0) return this.#remember(slot, key, 1);
    if (solver.boards.cellCount - free >= this.#lookahead) return 0;

    let best = 0;
    for (let rest = moves; rest !== 0; rest &= rest - 1) {
      const move = rest & -rest;
      if (solver.scoreOfMove(mine, theirs, move, budget, score - 1, score) < score) continue;
      best = Math.max(best, this.chanceOfMove(mine, theirs, move, budget));
    }
    return this.#remember(slot, key, best);
  }

  #remember(slot: number, key: number, chance: number): number {
    this.#slots.claim(slot, key);
    this.#chances[slot] = chance;
    return chance;
  }
}
