import { ms, report } from "../measure.js";

/** Standard deviations that hold 95% of a normal distribution. */
const Z = 1.96;

const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** Wilson's interval, which unlike the usual ± does not shrink to nothing at a perfect score. */
function interval(score, games) {
  const pull = Z ** 2 / games;
  const middle = (score + pull / 2) / (1 + pull);
  const margin = Math.sqrt(pull * score * (1 - score) + pull ** 2 / 4) / (1 + pull);
  return [Math.max(0, middle - margin), middle + margin];
}

export function describeGame({ game, players, winner, fault, culprit }, us) {
  const result = winner ? (winner === us ? "won" : "lost") : "drew";
  const cause = fault ? ` (${fault.kind}: ${culprit.name} ${fault.message})` : "";
  return `${result} as ${players.X === us ? "X" : "O"}${cause}: ${game}`;
}

export function printSummary(outcomes, us, rival) {
  const wonBy = (player) => outcomes.filter(({ winner }) => winner === player).length;
  const draws = wonBy(undefined);
  const score = (wonBy(us) + draws / 2) / outcomes.length;
  const [low, high] = interval(score, outcomes.length);
  report("wins, draws, losses", `+${wonBy(us)} =${draws} -${wonBy(rival)}`);
  report("score", `${percent(score)} (95% sure of ${percent(low)} to ${percent(high)})`);
  for (const player of [us, rival]) {
    reportTimes(player);
    const kinds = outcomes.filter(({ culprit }) => culprit === player).map(({ fault }) => fault.kind);
    for (const kind of new Set(kinds)) {
      report(`${player.name}, games lost by ${kind}`, kinds.filter((other) => other === kind).length);
    }
  }
}

function reportTimes({ name, times }) {
  if (times.length === 0) return;
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  const longest = times.reduce((most, time) => Math.max(most, time));
  report(`${name}, time a move`, `mean ${ms(mean)}, longest ${ms(longest)}`);
}
