const PREFIX = "noughts.";

/** Null when there is nothing, or when the browser blocks storage. */
export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function store(key: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + key, text);
  } catch {
    // Blocked or full. Play goes on; it is only forgotten at the next reload.
  }
}
