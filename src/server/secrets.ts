import { createHash, randomBytes } from "node:crypto";

export const SHORTEST_SECRET = 16;
export const LONGEST_SECRET = 128;

/** 128 random bits. In hexadecimal, so that no chat app drops a last `-` or `_` from the link. */
export function newRoomId(): string {
  return randomBytes(16).toString("hex");
}

/** What is kept in place of a secret. The id keeps one secret's seats in two rooms from being linked. */
export function keyOf(roomId: string, secret: string): string {
  return createHash("sha256").update(`${roomId}:${secret}`).digest("base64url");
}
