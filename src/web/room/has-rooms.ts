import { useEffect, useState } from "preact/hooks";

/** The built file says no. `noughts serve` answers in its place. */
export async function hostHasRooms(): Promise<boolean> {
  try {
    return navigator.onLine && (await (await fetch("host.json")).json()).rooms === true;
  } catch {
    return false;
  }
}

export function useHasRooms(): boolean {
  const [hasRooms, setHasRooms] = useState(false);
  useEffect(() => {
    const check = async (): Promise<void> => setHasRooms(await hostHasRooms());
    void check();
    addEventListener("online", check);
    return () => removeEventListener("online", check);
  }, []);
  return hasRooms;
}
