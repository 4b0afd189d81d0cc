import { useState } from "preact/hooks";

/** Runs one call at a time, and keeps why the last one failed. */
export function useTask(): {
  run: (task: () => Promise<unknown>) => void;
  isBusy: boolean;
  problem: string | null;
} {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const run = (task: () => Promise<unknown>): void => {
    if (isBusy) return;
    setBusy(true);
    setProblem(null);
    task()
      .catch((error: Error) => setProblem(error.message))
      .finally(() => setBusy(false));
  };
  return { run, isBusy, problem };
}
