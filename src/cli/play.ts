import { seededRandom } from "../engine/random.js";
import { Game } from "../rules/game.js";
import { splitRecord } from "../rules/record.js";
import { LocalSession } from "../session/local.js";
import { newMatch } from "../session/match.js";
import { parsePlayer } from "../session/players.js";
import { startThread } from "../terminal/thread.js";
import { after } from "../terminal/timer.js";
import { asUsage, EXIT, Failure } from "./failure.js";
import { gameNamed } from "./game-input.js";
import { isFullScreen, runSession } from "./run-session.js";

interface Options {
  readonly variant?: string;
  readonly x: string;
  readonly o: string;
  readonly from?: string[];
  readonly seed?: number;
  readonly plain?: boolean;
}

/** Long enough to see your own move land before the reply. */
const PAUSE_MS = 350;

export async function run(options: Options): Promise<void> {
  const x = asUsage(() => parsePlayer(options.x));
  const o = asUsage(() => parsePlayer(options.o));
  const fullScreen = isFullScreen(options.plain);
  const session = new LocalSession(newMatch(await firstGame(options), x, o), {
    startThread,
    random: options.seed === undefined ? Math.random : seededRandom(options.seed),
    pause: (then) => after(fullScreen ? PAUSE_MS : 0, then),
  });
  await runSession(session, fullScreen, () => {
    const { game } = session.view;
    const isUnderWay = game.state === "ongoing" && game.moves.length > 0;
    return isUnderWay ? `Carry on with: noughts play --from "${game}"` : null;
  });
}

async function firstGame({ variant, from }: Options): Promise<Game> {
  const chosen = asUsage(() => Game.start(variant));
  if (from === undefined) return chosen;
  const resumed = await gameNamed(from.join(" "), (record) =>
    Game.parse(
      variant !== undefined && splitRecord(record).variant === undefined ? `${chosen} ${record}` : record,
    ),
  );
  if (variant !== undefined && resumed.variant !== chosen.variant) {
    const clash = `--from is a ${resumed.variant} game, but --variant is ${chosen.variant}.`;
    throw new Failure(`${clash} Give one or the other.`, EXIT.wrongUsage);
  }
  return resumed;
}
