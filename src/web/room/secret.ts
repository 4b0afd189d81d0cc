import { readStored, store } from "../storage.js";

/** Where storage is blocked, the history entry still carries a seat through a reload. */
export function keptSecret(roomId: string): string | null {
  return readStored(`seat.${roomId}`) ?? (typeof history.state === "string" ? history.state : null);
}

export function keepSecret(roomId: string, secret: string): void {
  store(`seat.${roomId}`, secret);
  history.replaceState(secret, "");
}

/** `crypto.randomUUID` would do, but a page over plain HTTP does not have it. */
export function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
