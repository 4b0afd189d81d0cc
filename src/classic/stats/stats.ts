import { collectIntegers } from "../collect-integers.js";

/** Prints the integers in the order entered, then in reverse. */
export async function main(): Promise<void> {
  const integers = await collectIntegers();
  if (integers.length === 0) return;

  console.log(integers.join(" "));
  console.log(integers.toReversed().join(" "));
}
