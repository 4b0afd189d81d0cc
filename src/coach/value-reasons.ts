import type { MoveValue } from "../engine/analysis.js";
import { bestOf } from "../engine/random.js";
import { merit, ownMoves } from "../engine/values.js";
import type { Evidence, Finding } from "./reason.js";

/** Estimates closer than this are not told apart. */
const CLEARLY_WORSE = 0.3;

function movesToEnd(value: MoveValue): number | undefined {
  return "plies" in value && value.plies !== undefined ? ownMoves(value.plies) : undefined;
}

/** The reason when no pattern on the board says more: it rests on the values of the moves alone. */
export function valueReason(evidence: Evidence): Finding {
  const { after, played, top, verdict, better, onlyHope, replies } = evidence;
  switch (played.result) {
    case "win":
      return verdict === "slower"
        ? { kind: "slower-win", squares: better.slice(0, 1), count: movesToEnd(top) }
        : { kind: "forces-win", count: movesToEnd(played) };
    case "loss": {
      if (verdict === "best") return { kind: "already-lost" };
      if (verdict === "slower") return { kind: "loses-sooner", squares: better.slice(0, 1) };
      const punishing = bestOf(replies, merit).filter((reply) => reply.result === "win");
      const squares = punishing.slice(0, 1).map((reply) => reply.square);
      // With nothing proven to be better, the likeliest way out is still worth naming.
      const also: Finding | undefined =
        top.result === "unknown" ? { kind: "probably-worse", squares: [top.square] } : undefined;
      return { kind: "allows-forced-win", squares, also };
    }
    case "draw":
      if (verdict === "mistake")
        return { kind: "misses-forced-win", squares: [top.square], count: movesToEnd(top) };
      if (onlyHope) return { kind: "only-draw" };
      return { kind: after.state === "draw" ? "ends-in-draw" : "holds-draw" };
    case "unknown":
      if (onlyHope) return { kind: "only-hope" };
      if (top.result === "win")
        return { kind: "passes-up-win", squares: [top.square], count: movesToEnd(top) };
      if (merit(top) - merit(played) > CLEARLY_WORSE)
        return { kind: "probably-worse", squares: [top.square] };
      return { kind: top === played ? "probably-best" : "probably-fine" };
  }
}
