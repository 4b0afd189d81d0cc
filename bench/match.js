import { seededRandom } from "../dist/engine/random.js";
import { drawOpening } from "./match/openings.js";
import { readOptions } from "./match/options.js";
import { Player } from "./match/player.js";
import { brainOfThisBuild, findRival } from "./match/programs.js";
import { playGame } from "./match/referee.js";
import { describeGame, printSummary } from "./match/summary.js";

// An exit, unlike death by a signal, lets the players and a temporary build be cleared away.
process.on("SIGINT", () => process.exit(130));
process.on("SIGTERM", () => process.exit(143));

async function playMatch({ rival: rivalName, games, time, rivalTime, grace, seed, size, records }) {
  const us = new Player("noughts", brainOfThisBuild(), { timeMs: time, graceMs: grace });
  const rival = new Player("rival", findRival(rivalName), { timeMs: rivalTime, graceMs: grace });
  console.log(`noughts at ${time} ms against ${rivalName} at ${rivalTime} ms, ${size}x${size}, seed ${seed}`);
  // One that cannot even start is a mistake in the command, not a match won.
  for (const player of [us, rival]) {
    await player.newGame(size).catch((fault) => {
      throw new Error(`No match: ${player.name} ${fault.message}.`);
    });
  }

  const random = seededRandom(seed);
  const outcomes = [];
  while (outcomes.length < games) {
    const opening = drawOpening(size, random);
    for (const players of [
      { X: us, O: rival },
      { X: rival, O: us },
    ]) {
      const outcome = await playGame(opening, players);
      outcomes.push(outcome);
      if (records || outcome.fault) console.log(`  ${outcomes.length}. ${describeGame(outcome, us)}`);
      else if (process.stderr.isTTY) process.stderr.write(`  ${outcomes.length} of ${games}\r`);
    }
  }
  for (const player of [us, rival]) await player.stop();
  printSummary(outcomes, us, rival);
}

try {
  await playMatch(readOptions());
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
