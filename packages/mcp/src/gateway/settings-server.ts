import { readFile } from "node:fs/promises";
import { parseEnv } from "node:util";
import type { ServerEntry } from "./server-entry.js";
import { TRANSPORTS, type WrittenEntry } from "./settings-schema.js";
import { Filler, type Variables } from "./settings-variables.js";

type Values = Readonly<Record<string, string | null | undefined>>;

/** How to reach a server, with its variables filled in, or why it cannot be reached. */
export async function serverOf(
  name: string,
  entry: WrittenEntry,
  variables: Variables,
): Promise<ServerEntry | string> {
  const fill = new Filler(variables);
  const server =
    entry.command === undefined
      ? remoteServer(name, entry, fill)
      : await localServer(name, entry, fill);
  if (fill.unset.size === 0) return server;
  return `These variables are not set: ${[...fill.unset].join(", ")}.`;
}

async function localServer(
  name: string,
  { command = "", args, env, env_vars, envFile, cwd }: WrittenEntry,
  fill: Filler,
): Promise<ServerEntry | string> {
  const fromFile = envFile === undefined ? {} : await readEnvFile(fill.text(envFile));
  if (!fromFile) return "Its envFile cannot be read.";
  const passed = Object.fromEntries(env_vars.map((one) => [one, fill.optional(one)]));
  return {
    name,
    command: fill.text(command),
    args: args.map((one) => fill.text(one)),
    env: {
      ...mapValues({ ...passed, ...fromFile }, (value) => value),
      ...mapValues(env, (value) => fill.value(value)),
    },
    cwd: cwd === undefined ? undefined : fill.text(cwd),
  };
}

async function readEnvFile(file: string): Promise<object | undefined> {
  try {
    return parseEnv(new TextDecoder("utf-8", { fatal: true }).decode(await readFile(file)));
  } catch {
    return undefined;
  }
}

function remoteServer(name: string, entry: WrittenEntry, fill: Filler): ServerEntry | string {
  const { httpUrl, type = "", bearer_token_env_var: token } = entry;
  const url = fill.text(httpUrl ?? entry.url ?? "");
  const headers = {
    ...mapValues({ ...entry.headers, ...entry.http_headers }, (value) => fill.value(value)),
    ...mapValues(entry.env_http_headers, (variable) => fill.optional(variable) || undefined),
    ...(token !== undefined && { Authorization: `Bearer ${fill.required(token)}` }),
  };
  if (!/^https?:/i.test(url) || !URL.canParse(url)) return "Its url is no http or https address.";
  try {
    // Its own error would quote the value.
    new Headers(headers);
  } catch {
    return "One of its headers has a character that HTTP does not allow.";
  }
  return { name, url, headers, transport: httpUrl === undefined ? TRANSPORTS.get(type) : "http" };
}

/** Leaves out what has no value, before or after. */
function mapValues(values: Values, map: (value: string) => string | undefined) {
  return Object.fromEntries(
    Object.entries(values).flatMap(([key, value]): [string, string][] => {
      const mapped = typeof value === "string" ? map(value) : undefined;
      return mapped === undefined ? [] : [[key, mapped]];
    }),
  );
}
