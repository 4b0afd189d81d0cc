import { PassThrough, Writable } from "node:stream";
import { expect, test } from "vitest";
import { WordPrompt } from "../../src/terminal/prompt.js";

/** A prompt on a pretend terminal, where output and errors share one screen. */
function onTerminal() {
  const keyboard = Object.assign(new PassThrough(), { isTTY: true });
  let shown = "";
  const screen = new Writable({
    write(chunk, _encoding, done) {
      shown += chunk;
      done();
    },
  });
  return { prompt: new WordPrompt(keyboard, screen, screen), keyboard, shown: () => shown };
}

test("the question is shown while its answer is awaited", async () => {
  const { prompt, keyboard, shown } = onTerminal();
  const answer = prompt.ask("1: ");
  await expect.poll(shown).toBe("1: ");
  keyboard.write("7\n");
  expect(await answer).toBe("7");
});

test("on a terminal only a line's later words are echoed, and a refusal follows its answer", async () => {
  const { prompt, keyboard, shown } = onTerminal();
  keyboard.write("7 x 8\n");
  await prompt.ask("1: ");
  await prompt.ask("2: ");
  prompt.refuse("No.");
  await prompt.ask("2: ");
  prompt.close();
  expect(shown()).toBe("1: 2: x\nNo.\n2: 8\n");
});
