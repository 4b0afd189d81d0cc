import type { Comment } from "./explain.js";
import type { Finding, ReasonKind, StepKind } from "./reason.js";

const DEFINITIONS = {
  fork: "A fork is two threats to win at once.",
  four: "A four needs one more mark to win, so it must be blocked at once. An open four has two ways to win.",
  "open three": "An open three is three in a line with room at both ends: left alone, it wins.",
};

export type Term = keyof typeof DEFINITIONS;

/** The terms that each sentence uses. */
const TERMS: Partial<Record<ReasonKind | StepKind, readonly Term[]>> = {
  fork: ["fork"],
  "stops-fork": ["fork"],
  "allows-fork": ["fork"],
  "misses-fork": ["fork"],
  "open-four": ["four"],
  "double-four": ["four"],
  "four-three": ["four", "open three"],
  "double-three": ["open three"],
  "makes-four": ["four"],
  "makes-open-three": ["open three", "four"],
  "blocks-four": ["four"],
  "blocks-open-three": ["open three"],
  "leaves-open-three": ["open three", "four"],
};

export function termsIn(finding: Finding | undefined): Term[] {
  if (!finding) return [];
  const own = [finding, ...(finding.plan ?? [])].flatMap(({ kind }) => TERMS[kind] ?? []);
  return [...new Set([...own, ...termsIn(finding.also), ...termsIn(finding.despite)])];
}

export function definitionsOf(terms: readonly Term[]): string {
  return terms.map((term) => DEFINITIONS[term]).join(" ");
}

/** For comments that are read in order: each term is explained where it first comes up. */
export function withGlossary(comments: readonly Comment[]): Comment[] {
  const explained = new Set<Term>();
  return comments.map((comment) => {
    const fresh = termsIn(comment.reason).filter((term) => !explained.has(term));
    for (const term of fresh) explained.add(term);
    return fresh.length === 0 ? comment : { ...comment, text: `${comment.text} (${definitionsOf(fresh)})` };
  });
}
