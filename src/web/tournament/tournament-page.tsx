import { useEffect, useRef, useState } from "preact/hooks";
import { linkWithSecret, mayPass } from "../../rooms/client/calls.js";
import { tidyName } from "../../rooms/names.js";
import type { Standing, Tournament } from "../../rooms/tournament/messages.js";
import { Game } from "../../rules/game.js";
import { plural } from "../../rules/text.js";
import { useTask } from "../controls/use-task.js";
import { NameForm } from "../room/name-form.js";
import { server } from "../room/server.js";
import { clockInWords } from "../room/terms.js";
import { HowToPlay, titleOf } from "../setup/how-to-play.js";
import { store } from "../storage.js";
import { TournamentCalls } from "./calls.js";
import { Frame } from "./frame.js";
import { HostView } from "./host-view.js";
import { Standings } from "./standings.js";

const LOOK_EVERY_MS = 1000;
/** A class shares an address, and so its limit on calls. */
const MS_FOR_EACH_PLAYER = 15;

/** The host's screen, or a player's between games. */
export function TournamentPage({ id }: { id: string }) {
  const [calls] = useState(() => new TournamentCalls(id));
  const { tournament, trouble, show } = useTournament(calls);
  const { run, problem } = useTask();
  const send = (call: () => Promise<Tournament>): void => run(() => show(call));
  const me = tournament?.standings.find(({ number }) => number === tournament.you);
  const room = tournament?.state === "running" ? tournament.room : null;
  const gameLink = (roomId: string): string => linkWithSecret(server.linkTo(roomId), calls.secret);
  useEffect(() => {
    // Someone who has come back from their game, perhaps to leave, is not sent straight to it again.
    if (room && !document.referrer.includes(room)) location.replace(gameLink(room));
  }, [room]);

  if (!tournament) return <Frame title={trouble ? "Tournament" : "Connecting…"} problem={trouble} />;
  const { state, isHost, standings, clock } = tournament;
  const game = Game.parse(tournament.variant);
  const title = `${titleOf(game)} tournament${state === "finished" ? ": results" : `, ${plural(standings.length, "player")}`}`;
  const join = async (name: string): Promise<void> => {
    await show(() => calls.join(name));
    store("name", tidyName(name) ?? "");
  };
  return (
    <Frame title={title} problem={problem ?? trouble} isWide={isHost}>
      {isHost && <HostView tournament={tournament} calls={calls} send={send} />}
      {!isHost && !me && state !== "finished" && (
        <>
          <HowToPlay game={game} />
          {clock && <p>{clockInWords(clock)}</p>}
          <NameForm label="Your name" action={["Join", "Joining…"]} onSubmit={join} />
        </>
      )}
      {me && <p role="status">{statusOf(tournament, me)}</p>}
      {tournament.room && (
        <a class="button primary" href={gameLink(tournament.room)}>
          Go to my game
        </a>
      )}
      {me && state !== "finished" && (
        <button
          type="button"
          class="button"
          onClick={() => send(() => (me.status === "away" ? calls.join() : calls.call("DELETE", "/players")))}
        >
          {me.status === "away"
            ? "Play on"
            : me.status === "playing"
              ? "Resign and take a break"
              : "Take a break"}
        </button>
      )}
      {!isHost && <Standings tournament={tournament} />}
    </Frame>
  );
}

function statusOf({ state }: Tournament, { name, status }: Standing): string {
  if (state === "finished")
    return status === "playing"
      ? "The tournament is over, but your game still counts."
      : "The tournament is over.";
  if (status === "away") return "You are taking a break, and will not be paired.";
  if (status === "playing") return "Your game is on.";
  return state === "waiting"
    ? `You are in, ${name}. Waiting for the host to start…`
    : "Looking for your next opponent…";
}

/** Keeps looking, through any failure that may pass. `show` makes a call, and shows its answer unless a later one is in. */
function useTournament(calls: TournamentCalls) {
  const [tournament, setTournament] = useState<Tournament | null>(null);
  const [trouble, setTrouble] = useState<string | null>(null);
  const counts = useRef({ asked: 0, shown: 0 }).current;
  const show = async (call: () => Promise<Tournament>): Promise<Tournament> => {
    const number = ++counts.asked;
    const answer = await call();
    if (number > counts.shown) setTournament(answer);
    counts.shown = Math.max(counts.shown, number);
    setTrouble(null);
    return answer;
  };
  useEffect(() => {
    const look = async (): Promise<void> => {
      try {
        const { isHost, standings, state, games } = await show(() => calls.look());
        if (state !== "finished" || games.length > 0)
          setTimeout(look, LOOK_EVERY_MS + (isHost ? 0 : MS_FOR_EACH_PLAYER * standings.length));
      } catch (error) {
        setTrouble(mayPass(error) ? "Reconnecting…" : (error as Error).message);
        if (mayPass(error)) setTimeout(look, 2 * LOOK_EVERY_MS);
      }
    };
    void look();
  }, []);
  return { tournament, trouble, show };
}
