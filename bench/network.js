// The speed of the two learned searches, with SIMD and with its plain twin. With GAMES naming a file of finished games, also
// whether an estimate matches how that side fared.
import { readFileSync } from "node:fs";
import { AlphaBeta } from "../dist/engine/games/gomoku/alpha-beta.js";
import { Board as GomokuBoard } from "../dist/engine/games/gomoku/board.js";
import { sensibleMoves } from "../dist/engine/games/gomoku/candidates.js";
import { iterativeDeepening } from "../dist/engine/games/gomoku/iterative-deepening.js";
import { Board, moveOfCell } from "../dist/engine/games/ultimate/board.js";
import { Mcts } from "../dist/engine/games/ultimate/mcts.js";
import { Network } from "../dist/engine/games/ultimate/network.js";
import { Budget } from "../dist/engine/search/budget.js";
import { finish } from "../dist/engine/search/steps.js";
import { analyze, Game } from "../dist/index.js";
import { inside, rewound } from "../dist/rules/game.js";
import { winnerOf } from "../dist/rules/marks.js";
import { report } from "./measure.js";

const NODES = 600_000;
const EVERY_PLIES = 7;
const BANDS = [-1, -0.6, -0.2, 0.2, 0.6, 1];

const SEARCHES = {
  "gomoku, nodes"(wantsSimd, budget) {
    const { variant, position } = inside(Game.parse("15x15 h8 e7 e9 f8 g7 h7 g9 f10"));
    const board = new GomokuBoard(variant, { wantsSimd });
    board.setUp(position.cells, position.turn);
    finish(iterativeDeepening(new AlphaBeta(board, 8), sensibleMoves(board), budget));
  },
  "ultimate, expansions"(wantsSimd, budget) {
    const { position } = inside(Game.parse("ultimate e5 d4"));
    const mcts = new Mcts(32, new Network(undefined, wantsSimd));
    mcts.reset(Board.of(position), position.legal.map(moveOfCell));
    mcts.search(NODES / 4, budget.unlimited());
  },
};

for (const [name, search] of Object.entries(SEARCHES)) {
  for (const wantsSimd of [true, false]) {
    const budget = Budget.ofNodes(NODES);
    const start = performance.now();
    search(wantsSimd, budget);
    report(
      `${name} a second, ${wantsSimd ? "SIMD" : "plain"}`,
      Math.round((1000 * budget.nodes) / (performance.now() - start)),
    );
  }
}

const records = process.env.GAMES ? readFileSync(process.env.GAMES, "utf8").match(/^[^#\n].*/gm) : [];
const forecasts = records.flatMap((record, index) => {
  const game = Game.parse(record);
  const plies = [...game.moves.keys()].filter((ply) => ply > 4 && ply % EVERY_PLIES === index % EVERY_PLIES);
  return plies.flatMap((ply) => {
    const before = rewound(game, ply);
    const { estimate } = analyze(before, { timeMs: 10 }).moves.find(
      ({ square }) => square === game.moves[ply],
    );
    const winner = winnerOf(game.state);
    return estimate === undefined
      ? []
      : [{ estimate, result: winner === null ? 0 : winner === before.turn ? 1 : -1 }];
  });
});
for (const [index, most] of BANDS.slice(1).entries()) {
  const band = forecasts.filter(({ estimate }) => estimate > BANDS[index] && estimate <= most);
  const mean = (field) => (band.reduce((sum, forecast) => sum + forecast[field], 0) / band.length).toFixed(2);
  if (band.length > 0)
    report(`${band.length} estimates up to ${most}: mean, result`, `${mean("estimate")}, ${mean("result")}`);
}
