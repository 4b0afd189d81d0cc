import type { Entrant } from "./stored-tournament.js";

/** Two who have met wait this long for someone newer to become free, and then play again. */
const WAIT_FOR_NEW_MS = 10_000;

/** Arena pairing: those who are free, the longest waiting first, each with whoever they have met least. Gives indices, X first. */
export function pairUp(entrants: readonly Entrant[], now: number): [x: number, o: number][] {
  const present = [...entrants.keys()].filter((index) => entrants[index].presence === "in");
  let free = present
    .filter((index) => entrants[index].room === null)
    .sort((a, b) => entrants[a].freeSince - entrants[b].freeSince);
  const meetings = (one: number, other: number): number =>
    entrants[one].opponents.filter((index) => index === other).length;
  const isNewest = (one: number, other: number): boolean =>
    present.every((third) => third === one || meetings(one, third) >= meetings(one, other));
  const clash = (one: number, other: number): number =>
    Math.abs(entrants[one].balance + entrants[other].balance);

  const pairs: [number, number][] = [];
  while (free.length > 1) {
    const [one, ...others] = free;
    const [other] = others.toSorted(
      (a, b) => meetings(one, a) - meetings(one, b) || clash(one, a) - clash(one, b),
    );
    const isPaired = isNewest(one, other) || now - entrants[one].freeSince >= WAIT_FOR_NEW_MS;
    if (isPaired) pairs.push(entrants[one].balance <= entrants[other].balance ? [one, other] : [other, one]);
    free = isPaired ? others.filter((index) => index !== other) : others;
  }
  return pairs;
}
