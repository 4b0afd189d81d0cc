import { AlphaBeta, DECISIVE, estimateOf } from "../../dist/engine/games/gomoku/alpha-beta.js";
import { Board } from "../../dist/engine/games/gomoku/board.js";
import { iterativeDeepening } from "../../dist/engine/games/gomoku/iterative-deepening.js";
import { BUCKETS, FEATURES, PATTERN_SETS, WIDTH } from "../../dist/engine/games/gomoku/layout.js";
import { MoveList, MoveLists } from "../../dist/engine/games/gomoku/move-list.js";
import { FIVE, learn, PATTERN_SET, THREAT } from "../../dist/engine/games/gomoku/pattern-codes.js";
import { QuickVcf } from "../../dist/engine/games/gomoku/quick-vcf.js";
import { BASELINE } from "../../dist/engine/games/gomoku/tuning.js";
import { pick } from "../../dist/engine/random.js";
import { Budget } from "../../dist/engine/search/budget.js";
import { finish } from "../../dist/engine/search/steps.js";

const SHAPE = { width: 15, height: 15, k: 5 };
const NODES = 1200;
const LONGEST_GAME = 120;
/** How often a plausible move is played for the best one, so that the games stray as a search does. */
const STRAYING = 0.06;
/** Until this share of the training is done, the games are played by the linear evaluation. */
const APPRENTICESHIP = 0.12;
const PATTERNS = 12;
const FACTORS_A_SIDE = PATTERNS + PATTERNS ** 2 + FIVE;

/** By feature: its patterns, its best two together, and its threat. */
function factorsByFeature() {
  const factors = Array.from({ length: FEATURES }, () => []);
  for (let code = 0; code < 1 << 16; code++) {
    const patterns = [12, 8, 4, 0].map((shift) => (code >> shift) & 15);
    if (patterns.some((pattern, index) => pattern >= PATTERNS || pattern < patterns[index + 1])) continue;
    learn(code);
    if (PATTERN_SET[code] === 0) continue;
    const own = [
      ...patterns,
      PATTERNS * (1 + patterns[0]) + patterns[1],
      PATTERNS + PATTERNS ** 2 + THREAT[code],
    ];
    for (const side of [0, 1])
      factors[PATTERN_SETS * side + PATTERN_SET[code]] = own.map((factor) => FACTORS_A_SIDE * side + factor);
  }
  return factors;
}

/** Its features, and last its bucket. */
function positionOf(board) {
  const features = [];
  for (let cell = 0; cell < board.size; cell++) {
    for (const isTheirs of [0, 1]) {
      const set = PATTERN_SET[board.patternCodeAt(board.turn ^ isTheirs, cell)];
      if (set > 0) features.push(PATTERN_SETS * isTheirs + set);
    }
  }
  return Uint16Array.of(...features, board.bucket);
}

/** A few marks near each other, anywhere on the board. */
function opening(random) {
  const below = (limit) => Math.floor(random() * limit);
  const side = 4 + below(4);
  const corner = SHAPE.width * below(SHAPE.height - side + 1) + below(SHAPE.width - side + 1);
  return new Set(
    Array.from({ length: 2 + below(7) }, () => corner + SHAPE.width * below(side) + below(side)),
  );
}

const FACTORS = factorsByFeature();

export const gomoku = {
  shape: {
    features: FEATURES,
    width: WIDTH,
    buckets: BUCKETS,
    factors: 2 * FACTORS_A_SIDE,
    factorsOf: (feature) => FACTORS[feature],
    spread: 0.005,
    decay: 0.1,
  },
  plan: {
    generations: 24,
    positions: 30_000,
    keep: 0.9,
    window: 700_000,
    samples: 1_000_000,
    rate: 0.0004,
    lookAhead: 0.7,
  },

  /** Gives a function that plays one game, as `{position, value, strayed}` for each turn, and the last mover's result. */
  player(weights, progress) {
    const board = new Board(SHAPE, { weights: progress < APPRENTICESHIP ? null : weights });
    const search = new AlphaBeta(board, 4, BASELINE);
    const quickVcf = new QuickVcf(board, new MoveLists(board));
    return (random) => {
      board.setUp([], "X");
      search.table.clear();
      for (const cell of opening(random)) board.play(cell);
      const turns = [];
      while (board.depth < LONGEST_GAME) {
        const { depth, turn } = board;
        if (quickVcf.pliesToWin(Budget.ofNodes(Infinity)) > 0) return { turns, result: 0 };
        const moves = new MoveList(board).fillWithSensible().takeAll();
        if (moves.length === 0) return { turns, result: 1 };
        const isForced = board.count(turn ^ 1, FIVE) > 0;
        const { cell, score } = isForced
          ? { cell: moves[0] }
          : finish(iterativeDeepening(search, moves, Budget.ofNodes(NODES)));
        board.rewindTo(depth);
        const strayed = !isForced && Math.abs(score) < DECISIVE && random() < STRAYING;
        turns.push(
          isForced
            ? { value: 1 - (turns.at(-1)?.value ?? 0.5) }
            : { position: positionOf(board), value: (1 + estimateOf(score)) / 2, strayed },
        );
        board.play(strayed ? pick(moves.slice(0, 8), random) : cell);
      }
      return { turns, result: 0.5 };
    };
  },

  teach(model, position, target) {
    model.list.set(position);
    return model.learn(position.length - 1, position.at(-1), target);
  },
};
