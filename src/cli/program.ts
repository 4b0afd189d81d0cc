import { Command, Option } from "commander";
import { listOf, printable, quote } from "../rules/text.js";
import { EXIT, Failure } from "./failure.js";
import { HELP } from "./help.js";
import { parseMemory, parsePort, parseRateLimit, parseSeed, parseTime } from "./options.js";
import { packageVersion } from "./version.js";

const RECORD_ARGUMENT = "like 3x3 b2 a1, or a file; without it, one record a line from standard input";

/** The commands and their options. Each command's code is loaded only when it is called. */
export function buildProgram(): Command {
  const program = new Command("noughts")
    .description("Tic-tac-toe that tells you why you lost.")
    .version(packageVersion())
    .addHelpText("after", HELP.noughts)
    .configureOutput({ outputError: (text, write) => write(text.split("\n").map(printable).join("\n")) })
    .exitOverride();

  program
    .command("play", { isDefault: true })
    .description("play a game (the default command)")
    .option("--variant <variant>", "the board and rules (default: 3x3)")
    .option("--x <player>", "who plays X in round 1: human or a level", "human")
    .option("--o <player>", "who plays O in round 1: human or a level", "medium")
    .option("--from <record...>", "carry on from a record or a file")
    .option("--seed <n>", "repeat the computer's choices", parseSeed)
    .option("--plain", "line by line instead of full screen")
    .allowExcessArguments()
    .addHelpText("after", HELP.play)
    .action(async (options, { args }: Command) => {
      // As the default command, this one also receives mistyped commands.
      if (args.length > 0) throw unknownCommand(program, args[0]);
      await (await import("./play.js")).run(options);
    });

  recordCommand(program, "move", "print the computer's square")
    .option("--level <level>", "random, easy, medium, hard or expert", "expert")
    .option("--seed <n>", "repeat the computer's choices", parseSeed)
    .action(async (words, options) => (await import("./move.js")).run(words, options));

  recordCommand(program, "analyze", "show the value of every legal move")
    .option("--json", "one line of JSON for each record")
    .action(async (words, options) => (await import("./analyze.js")).run(words, options));

  recordCommand(program, "solve", "prove a win, draw or loss for the side to move", "no limit")
    .option(
      "--memory <mb>",
      "megabytes to stay within; Node itself takes about 70 (default: 256)",
      parseMemory,
    )
    .option("--json", "one line of JSON for each record")
    .action(async (words, options) => (await import("./solve.js")).run(words, options));

  recordCommand(
    program,
    "review",
    "find where a game was lost, and judge each move",
    "a fixed amount of work",
  )
    .option("--json", "one line of JSON for each record")
    .action(async (words, options) => (await import("./review.js")).run(words, options));

  program
    .command("convert")
    .description("write a game as a record, a .psq file or an SGF file")
    .argument("[record...]", RECORD_ARGUMENT)
    .addOption(
      new Option("--to <format>", "what to write").choices(["record", "psq", "sgf"]).default("record"),
    )
    .addHelpText("after", HELP.convert)
    .action(async (words, options) => (await import("./convert.js")).run(words, options));

  program
    .command("serve")
    .description("serve the browser game, and rooms for playing by link")
    .option("--port <n>", "0 picks a free port (default: 3000)", parsePort)
    .option("--host <host>", "the address to listen on; 0.0.0.0 lets others in (default: 127.0.0.1)")
    .option("--db <file>", "where rooms are kept (default: rooms.db in your data folder)")
    .option(
      "--rate-limit <n>",
      "calls a minute for one address; 0 turns off the limits for an address (default: 12000)",
      parseRateLimit,
    )
    .option("--trust-proxy", "take a client's address from the reverse proxy in front")
    .addHelpText("after", HELP.serve)
    .action(async (options) => (await import("./serve.js")).run(options));

  program
    .command("join")
    .description("play a friend in a room")
    .argument("<url>", "a room's link, or a server's address to make a room there")
    .option("--as <name>", "your name; each name keeps a seat of its own")
    .option("--variant <variant>", "the board and rules of a new room (default: 3x3)")
    .option("--watch", "take no seat")
    .option("--plain", "line by line instead of full screen")
    .addHelpText("after", HELP.join)
    .action(async (url, options) => (await import("./join.js")).run(url, options));

  program
    .command("classic")
    .description("run a classroom program, or list them")
    .argument("[name]", "sketch, rowcol, numbered, histogram or stats")
    .option("--seed <n>", "repeat the computer's choices in rowcol", parseSeed)
    .option("--port <n>", "the port for sketch; 0 picks a free one", parsePort)
    .addHelpText("after", HELP.classic)
    .action(async (name, options) => (await import("./classic.js")).run(name, options));

  return program.helpCommand(true);
}

function recordCommand(
  program: Command,
  name: keyof typeof HELP,
  description: string,
  defaultTime = "1000",
): Command {
  return program
    .command(name)
    .description(description)
    .argument("[record...]", RECORD_ARGUMENT)
    .option("--time <ms>", `milliseconds for each record (default: ${defaultTime})`, parseTime)
    .addHelpText("after", HELP[name]);
}

function unknownCommand(program: Command, word: unknown): Failure {
  const names = listOf(
    program.commands.map((command) => command.name()),
    "or",
  );
  const hint = 'To choose a board, use --variant; see "noughts --help".';
  return new Failure(`${quote(word)} is not a command. Use ${names}.\n${hint}`, EXIT.wrongUsage);
}
