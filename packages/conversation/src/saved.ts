import type { JsonValue } from "@factgate/path";
import type { Pageable } from "@factgate/projection/internal";
import * as z from "zod/mini";
import { ConversationError } from "./errors.js";
import { filesOf } from "./files/files-of.js";
import type { Handle } from "./handles/handle.js";
import type { SizedTurn } from "./history.js";
import { serverOf, type ToolSource } from "./source.js";

/** A conversation as JSON. It holds the hidden values, so it belongs on the server. */
export interface SavedConversation {
  readonly format: number;
  readonly [key: string]: JsonValue;
}

export interface State {
  /** From which handles are made, unless the option `key` was given. */
  readonly key?: string | undefined;
  readonly handles: readonly Handle[];
  readonly turns: readonly SizedTurn[];
}

const FORMAT = 2;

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

const source = z.discriminatedUnion("from", [
  z.object({ from: z.enum(["user", "app"]) }),
  z.object({
    from: z.literal("tool"),
    tool: z.string(),
    server: z.string(),
    isOpen: z.boolean(),
    files: z.optional(texts),
  }),
]);

const handle = z.object({
  id,
  kind: z.string().check(z.regex(/^[a-z\d_]+$/)),
  value: json,
  spelling: z.string(),
  madeBy: z.enum(["field", "contract", "pattern"]),
  isGuess: z.optional(z.boolean()),
  sentTo: texts,
  lentTo: z.optional(texts),
});

const turn = z.object({
  kind: z.enum(["user", "call", "search"]),
  evidence: z.array(z.object({ source: z.string(), data: json, arguments: z.optional(json) })),
  size: count,
  document: z.optional(z.object({ id, content: record })),
});

const format1 = z.object({
  format: z.literal(1),
  handles: z.array(
    z.extend(handle, {
      servers: texts,
      files: z.array(z.object({ server: z.string(), arguments: z.record(z.string(), z.string()) })),
    }),
  ),
  turns: z.array(turn),
});

export const handleSchema: z.ZodMiniType<Handle> = z.extend(handle, { sources: z.array(source) });

const format2 = z.object({
  format: z.literal(FORMAT),
  key: z.optional(z.string().check(z.minLength(1))),
  handles: z.array(handleSchema),
  turns: z.array(z.extend(turn, { source: z.optional(source) })),
});

const saved = z.discriminatedUnion("format", [format1, format2]);

export function save(state: State): SavedConversation {
  return JSON.parse(JSON.stringify({ format: FORMAT, ...state }));
}

/** Throws `invalid_saved`, with the place of the damage but nothing that stands there. */
export function restore(given: unknown): State {
  const result = saved.safeParse(given, { jitless: true });
  if (result.success) {
    const copy = structuredClone(result.data);
    return copy.format === 1 ? fromFormat1(copy) : copy;
  }
  const [part, position] = result.error.issues[0]?.path ?? [];
  const place = [part ?? "its root", position].filter((step) => step !== undefined).join(" ");
  const cause =
    part === "format"
      ? `It is not of format 1 or ${FORMAT}: it is damaged, or from a later release.`
      : `It is damaged at ${place}.`;
  throw new ConversationError("invalid_saved", `The saved conversation cannot be read. ${cause}`);
}

/** Format 1 names only the servers to which a handle may go back, and only the tool of a turn. */
function fromFormat1({ handles, turns }: z.infer<typeof format1>): State {
  const from = (tool: string, server: string, isOpen: boolean): ToolSource => ({
    from: "tool",
    tool,
    server,
    isOpen,
  });
  return {
    handles: handles.map(({ servers, files, ...rest }) => ({
      ...rest,
      sources: [
        ...servers.map((server) => from(server, server, true)),
        ...files.map(({ server, arguments: given }) => ({
          ...from(server, server, true),
          files: filesOf(given),
        })),
      ],
    })),
    turns: turns.map((one) => {
      if (one.kind === "user") return { ...one, source: { from: "user" } };
      const tool = one.evidence[0]?.source;
      return tool === undefined ? one : { ...one, source: from(tool, serverOf(tool), false) };
    }),
  };
}
