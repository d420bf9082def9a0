import * as z from "zod";

const TEXT = { error: "This must be text." };
const LIST = { error: "This must be a list." };
const MAPPING = { error: "This must be an object of names and values." };

const text = z.string(TEXT);
/** VS Code allows numbers, and `null` for a variable that is not to be set. */
const scalar = z.union([z.string(), z.number(), z.bigint(), z.boolean()], TEXT).transform(String);

const flag = z.boolean({ error: "This must be true or false." });
const names = z.array(text, LIST);
const headers = z.record(z.string(), scalar, MAPPING).default({});

const passedVariable = z.union(
  [
    text,
    z.object({ name: text, source: z.literal("local").optional() }).transform(({ name }) => name),
  ],
  { error: "This must name a variable of this machine." },
);

/** Each spelling of `type`, and the remote transport that it stands for. */
export const TRANSPORTS = new Map<string, "http" | "sse" | undefined>([
  ["stdio", undefined],
  ["local", undefined],
  ["http", "http"],
  ["streamable-http", "http"],
  ["streamable_http", "http"],
  ["streamableHttp", "http"],
  ["sse", "sse"],
]);

const fields = {
  type: text.refine((type) => TRANSPORTS.has(type), "This must be stdio, http or sse.").optional(),
  disabled: flag.optional(),
  enabled: flag.optional(),

  command: text.min(1, "This must name a program.").optional(),
  args: z.array(scalar, LIST).default([]),
  env: z.record(z.string(), scalar.nullable(), MAPPING).default({}),
  envFile: text.optional(),
  env_vars: z.array(passedVariable, LIST).default([]),
  cwd: text.optional(),

  url: text.optional(),
  httpUrl: text.optional(),
  headers,
  http_headers: headers,
  env_http_headers: headers,
  bearer_token_env_var: text.optional(),

  includeTools: names.optional(),
  enabled_tools: names.optional(),
  excludeTools: names.default([]),
  disabledTools: names.default([]),
  disabled_tools: names.default([]),
  /** Copilot lists the allowed tools here, and Codex has a table for each tool. */
  tools: z.union([names, z.record(z.string(), z.record(z.string(), z.unknown()))], LIST).optional(),
  default_tools_approval_mode: text.optional(),
  experimental_environment: text.optional(),
  sandboxEnabled: flag.optional(),
  sandbox: z.unknown().optional(),
};

/** One server, as Claude, Cursor, VS Code, Gemini CLI or Codex writes it. */
export const entrySchema = z
  .object(fields, { error: "A server must be an object." })
  .refine(
    ({ command, url, httpUrl }) => (command === undefined) !== ((httpUrl ?? url) === undefined),
    "A server needs either command or url.",
  );

export type WrittenEntry = z.output<typeof entrySchema>;

/** Nothing is opened or broken by passing over these. */
const FOR_THE_CLIENT = new Set([
  "alwaysAllow",
  "autoApprove",
  "description",
  "dev",
  "gallery",
  "name",
  "required",
  "startup_timeout_ms",
  "startup_timeout_sec",
  "supports_parallel_tool_calls",
  "timeout",
  "tool_timeout_sec",
  "trust",
  "version",
]);

export function unusedKeysOf(keys: readonly string[]): string[] {
  return keys.filter((key) => !Object.hasOwn(fields, key) && !FOR_THE_CLIENT.has(key));
}
