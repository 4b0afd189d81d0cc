import { hash, randomBytes } from "node:crypto";

export const SHORTEST_SECRET = 16;
export const LONGEST_SECRET = 128;

/** 128 random bits. In hexadecimal, so that no chat app drops a last `-` or `_` from the link. */
export function newRoomId(): string {
  return randomBytes(16).toString("hex");
}

/**
 * What is kept in place of a secret. The id keeps one secret's seats in two rooms from being linked. A tournament's rooms go by
 * its id, since it seats players whose secrets it does not have.
 */
export function keyOf(
  { id, tournament }: { id: string; tournament?: string | undefined },
  secret: string,
): string {
  return hash("sha256", `${tournament ?? id}:${secret}`, "base64url");
}
