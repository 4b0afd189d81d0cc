import { NoughtsError } from "../rules/errors.js";
import { Game } from "../rules/game.js";
import { badFile, type SavedGame } from "./gomoku-record.js";
import { LARGEST_FILE } from "./limit.js";
import { isPsq, readPsq, writePsq } from "./psq.js";
import { isSgf, readSgf, writeSgf } from "./sgf.js";

export type { SavedGame };
export type FileFormat = "psq" | "sgf";

const CHESS_MOVE = /[\s.](?:[NBRQK]x?[a-h][1-8]|O-O)\s/;

/** Reads a `.psq` file, an SGF file, or a record or list of moves, whichever the text is. */
export function readGame(text: string): SavedGame {
  if (typeof text !== "string") throw badFile("A file is read from its text.");
  if (text.length > LARGEST_FILE) throw badFile("That file is too large: the limit is 1 MiB.");
  if (/^\uFFFD{2}(.\0|\0.)|^(.\0){2}/s.test(text))
    throw badFile("That file is in UTF-16. Save it as UTF-8: in PowerShell, with Out-File -Encoding utf8.");
  if (text.includes("\0")) throw badFile("That file is not text. Save the game as .psq or SGF.");
  if (text.trim() === "") throw badFile("That file is empty.");
  if (isPsq(text)) return readPsq(text);
  if (isSgf(text)) return readSgf(text);
  if (CHESS_MOVE.test(text)) throw badFile("This file is a game of chess, not of gomoku.");
  return { game: Game.parse(text.replace(/^[ \t]*#.*/gm, "")), note: null };
}

export function writeGame(game: Game, format: FileFormat): string {
  if (!(game instanceof Game) || (format !== "psq" && format !== "sgf"))
    throw new NoughtsError("bad-option", 'Expected a Game, and "psq" or "sgf".');
  return format === "psq" ? writePsq(game) : writeSgf(game);
}
