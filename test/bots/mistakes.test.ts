import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { canRun, folder, looping, saved } from "../support/bots.js";
import { noughts, start } from "../support/command.js";

const checked = async (bot, args = [], env = {}) =>
  JSON.parse((await noughts(["check", bot, "--json", ...args], "", { env })).stdout);
const faulty = (reason) => ({
  verdict: "faulty",
  exhaustive: false,
  example: { reason: expect.stringMatching(reason) },
});
const WORKS = { verdict: "beatable", exhaustive: true };

test.concurrent.runIf(canRun("python3"))("output that is not flushed", async () => {
  const bot = saved("unflushed.py", "import sys\nfor line in sys.stdin: print(line.split()[2])\n");
  expect(await checked(bot, ["--time", "100"], { PYTHONUNBUFFERED: "" })).toMatchObject(
    faulty(/flush the output/),
  );
});

test.concurrent.each([
  ["an endless loop", "for (;;);", /endless loop/],
  ["no line break", "process.stdout.write(legal[0])", /no line break/],
  ["debugging text", "console.log('board is', board); console.log(legal[0])", /"board is .*stderr/],
  [
    "a number as debugging text",
    "console.log(legal.length + '\\n' + legal[0])",
    /more than one line.*stderr/,
  ],
  ["cells from 1", "console.log(Number(legal.at(-1)) + 1)", /counted from 0/],
  ["a crash", "null.move", /crashed.*TypeError: Cannot read/s],
  ["endless lines", "setInterval(() => console.log('4\\n'.repeat(1e5)))", /without end/],
  ["an endless line", "setInterval(() => process.stdout.write('x'.repeat(1e5)))", /without end/],
])("%s", async (name, body, reason) => {
  expect(await checked(looping(`${name}.cjs`, body), ["--time", "2000"])).toMatchObject(faulty(reason));
});

test.concurrent.each([
  [
    "CRLF, capitals and empty lines",
    "process.stdout.write('\\r\\n ' + 'ABC'[legal[0] % 3] + Math.floor(legal[0] / 3 + 1) + ' \\r\\n')",
    "",
  ],
  [
    "a slow start",
    "console.log(legal[0])",
    "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3000);",
  ],
])("%s do no harm", async (name, body, before) => {
  expect(await checked(looping(`${name}.cjs`, body, before), ["--time", "2000"])).toMatchObject(WORKS);
});

test.concurrent("a program that answers once is started again", async () => {
  const bot = saved("once.sh", "#!/bin/sh\nread board mark first rest\necho $first\n", 0o755);
  expect(await checked(bot)).toMatchObject({
    ...WORKS,
    notes: [expect.stringMatching(/exits after one answer/)],
  });
});

test.concurrent.each([
  [saved("a.py", ""), { PATH: folder }, /"python3" is not installed/],
  [saved("b", "#!/no/such/ruby\n", 0o755), {}, /"\/no\/such\/ruby", is not installed/],
  [saved("c", "#!/bin/sh\r\necho 4\r\n", 0o755), {}, /CRLF/],
  [saved("d.rb", ""), {}, /not executable/],
  [`node ${saved("my bot.js", "")}`, {}, /spaces needs quotes/],
])("a bot that cannot start: %#", async (bot, env, reason) => {
  expect(await checked(bot, [], env)).toMatchObject(faulty(reason));
});

test("a path that the shell has split is named", async () => {
  const { stderr, status } = await noughts(["check", ...saved("two words.py", "").split(" ")]);
  expect([stderr, status]).toEqual([expect.stringMatching(/needs quotes/), 2]);
});

test("neither a bot's name nor its text can steer the terminal", async () => {
  const loud = looping("\x1b[2J.cjs", "console.log('\\x1b]0;title\\x07\\u009b')");
  const crashing = looping("crash.cjs", "console.error('\\x1b[2J\\r\\u202e\\u009b'); process.exit(1)");
  for (const args of [
    ["check", loud],
    ["check", crashing],
    ["check", loud, crashing],
    ["arena", loud, crashing, "--games", "2", "--records", `${folder}/r`],
  ]) {
    const { stdout } = await noughts(args);
    expect(stdout).toMatch(/fault/);
    expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  }
});

test.each(["SIGINT", "SIGTERM"])(
  "%s leaves no process behind, nor one that the bot started",
  async (signal) => {
    const pids = `${folder}/${signal}`;
    const script = `#!/bin/sh\ntrap '' INT TERM\nsleep 60 &\necho $$,$! > ${pids}.new\nmv ${pids}.new ${pids}\nwait\n`;
    const { child, ended } = start(["check", saved(`${signal}.sh`, script, 0o755)]);
    await expect.poll(() => existsSync(pids)).toBe(true);
    const alive = () =>
      spawnSync("ps", ["-o", "stat=", "-p", readFileSync(pids, "utf8").trim()], {
        encoding: "utf8",
      }).stdout.match(/^[^Z\n]/gm) ?? [];
    expect(alive()).toHaveLength(2);
    child.kill(signal);
    await ended;
    await expect.poll(alive).toEqual([]);
  },
);
