import type { JsonValue } from "@factgate/path";
import type { Pageable } from "@factgate/projection/internal";
import * as z from "zod/mini";
import { ConversationError } from "./errors.js";
import type { Handle } from "./handles/handle.js";
import type { SizedTurn } from "./history.js";

/** A conversation as JSON. It holds the hidden values, so it belongs on the server. */
export interface SavedConversation {
  readonly format: number;
  readonly [key: string]: JsonValue;
}

export interface State {
  readonly handles: readonly Handle[];
  readonly turns: readonly SizedTurn[];
}

const FORMAT = 1;

const json = z.custom<JsonValue>((value) => value !== undefined);
const count = z.int().check(z.minimum(0));
const texts = z.array(z.string());
const id = z.string().check(z.regex(/^[a-z\d]{6}$/));
const limits = { keep: z.enum(["first", "last", "ends"]), limit: z.optional(count) };

const pageable: z.ZodMiniType<Pageable> = z.lazy(() =>
  z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("value"), value: json }),
    z.object({ kind: z.literal("text"), text: z.string(), ...limits }),
    z.object({ kind: z.literal("list"), items: z.array(pageable), total: count, ...limits }),
    record,
  ]),
);
const record = z.object({
  kind: z.literal("record"),
  fields: z.array(z.object({ label: z.string(), content: pageable })),
});

const handle = z.object({
  id,
  kind: z.string().check(z.regex(/^[a-z\d_]+$/)),
  value: json,
  spelling: z.string(),
  madeBy: z.enum(["field", "contract", "pattern"]),
  servers: texts,
  files: z.array(z.object({ server: z.string(), arguments: z.record(z.string(), z.string()) })),
  sentTo: texts,
});

const turn = z.object({
  kind: z.enum(["user", "call", "search"]),
  evidence: z.array(z.object({ source: z.string(), data: json, arguments: z.optional(json) })),
  size: count,
  document: z.optional(z.object({ id, content: record })),
});

const saved = z.object({
  format: z.literal(FORMAT),
  handles: z.array(handle),
  turns: z.array(turn),
});

export function save(state: State): SavedConversation {
  return JSON.parse(JSON.stringify({ format: FORMAT, ...state }));
}

/** Throws `invalid_saved`, with the place of the damage but nothing that stands there. */
export function restore(given: unknown): State {
  const result = saved.safeParse(given, { jitless: true });
  if (result.success) return structuredClone(result.data);
  const [part, position] = result.error.issues[0]?.path ?? [];
  const place = [part ?? "its root", position].filter((step) => step !== undefined).join(" ");
  const cause =
    part === "format"
      ? `It is not of format ${FORMAT}: it is damaged, or from a later release.`
      : `It is damaged at ${place}.`;
  throw new ConversationError("invalid_saved", `The saved conversation cannot be read. ${cause}`);
}
