import { randomHex, readStored, store } from "../storage.js";

/** Where storage is blocked, the history entry still carries a seat through a reload. */
export function keptSecret(roomId: string): string | null {
  return readStored(`seat.${roomId}`) ?? (typeof history.state === "string" ? history.state : null);
}

export function keptName(): string {
  return readStored("name") ?? "";
}

export function keepSeat(roomId: string, secret: string, name: string | null): void {
  store("name", name ?? "");
  store(`seat.${roomId}`, secret);
  history.replaceState(secret, "");
}

export function newSecret(): string {
  return randomHex(24);
}
