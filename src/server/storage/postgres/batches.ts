interface Waiting<Item, Result> {
  readonly item: Item;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

/** Gathers what is asked while one query is under way into the next, so that a busy server makes few round trips and few commits. */
export function inBatches<Item, Result>(
  run: (items: Item[]) => Promise<(item: Item, index: number) => Result>,
): (item: Item) => Promise<Result> {
  const waiting: Waiting<Item, Result>[] = [];
  let isRunning = false;

  async function drain(): Promise<void> {
    while (waiting.length > 0) {
      const batch = waiting.splice(0);
      try {
        const resultOf = await run(batch.map(({ item }) => item));
        for (const [index, { item, resolve }] of batch.entries()) resolve(resultOf(item, index));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    isRunning = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (!isRunning) setImmediate(drain);
      isRunning = true;
    });
}
