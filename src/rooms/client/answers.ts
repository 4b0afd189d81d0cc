// A link can name any server, so what it says is checked before it is shown.
import * as v from "valibot";
import { printable } from "../../rules/text.js";
import type { Refusal, Room, Seating } from "../messages.js";

const TEXT = v.pipe(v.string(), v.transform(printable));
const MARK = v.picklist(["X", "O"]);

const PLAYER = v.object({
  mark: MARK,
  name: v.nullable(TEXT),
  wins: v.number(),
  connected: v.boolean(),
  wantsRematch: v.boolean(),
});

export const ROOM: v.GenericSchema<unknown, Room> = v.object({
  id: TEXT,
  version: v.number(),
  round: v.number(),
  record: v.string(),
  state: v.picklist(["ongoing", "x-wins", "o-wins", "draw"]),
  resigned: v.nullable(MARK),
  draws: v.number(),
  players: v.array(PLAYER),
});

export const SEATING: v.GenericSchema<unknown, Seating> = v.object({ mark: MARK, room: ROOM });

export const REFUSAL: v.GenericSchema<unknown, Refusal> = v.object({
  error: v.object({ code: v.string(), message: TEXT }),
});

export type Shape<Answer> = v.GenericSchema<unknown, Answer>;

/** Undefined unless `json` is JSON of that shape. */
export function read<Answer>(shape: Shape<Answer>, json: unknown): Answer | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), shape), json);
  return result.success ? result.output : undefined;
}
