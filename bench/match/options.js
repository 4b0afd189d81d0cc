import { parseArgs } from "node:util";

const USAGE = `Usage: npm run bench:match -- RIVAL [options]

RIVAL is gomokuai, the path of a Gomocup executable or of a built checkout, or a git revision.

  --games N        an even number: each opening is played with both colours (20)
  --time MS        our time a move (100)
  --rival-time MS  the rival's time a move (the same as ours)
  --grace MS       how much longer a move may take before it counts as a hang (60000)
  --seed N         picks the openings (1)
  --size N         the side of the board, 5 to 20 (15)
  --records        prints each game's record`;

const OPTIONS = {
  games: { type: "string", default: "20" },
  time: { type: "string", default: "100" },
  "rival-time": { type: "string" },
  grace: { type: "string", default: "60000" },
  seed: { type: "string", default: "1" },
  size: { type: "string", default: "15" },
  records: { type: "boolean", default: false },
  help: { type: "boolean", short: "h" },
};

function parseOptions() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) {
    console.log(USAGE);
    process.exit(0);
  }
  if (positionals.length !== 1) throw new Error("Name one rival.");
  const number = (name) => {
    if (!/^\d{1,9}$/.test(values[name])) throw new Error(`--${name} takes a whole number.`);
    return Number(values[name]);
  };
  const games = number("games");
  const size = number("size");
  if (games === 0 || games % 2 !== 0) throw new Error("--games takes an even number, 2 or more.");
  if (size < 5 || size > 20) throw new Error("--size takes a number from 5 to 20.");
  return {
    rival: positionals[0],
    games,
    time: number("time"),
    rivalTime: number("rival-time" in values ? "rival-time" : "time"),
    grace: number("grace"),
    seed: number("seed"),
    size,
    records: values.records,
  };
}

export function readOptions() {
  try {
    return parseOptions();
  } catch (error) {
    console.error(`${error.message}\n\n${USAGE}`);
    process.exit(2);
  }
}
