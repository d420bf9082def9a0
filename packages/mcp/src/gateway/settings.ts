import { createHash } from "node:crypto";
import { readFile, realpath } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, resolve, sep } from "node:path";
import { parseEnv } from "node:util";
import type { ServerEntry } from "./server-entry.js";
import { readEntries } from "./settings-file.js";
import type { WrittenEntry } from "./settings-schema.js";
import { fillVariables, type Variables } from "./settings-variables.js";

type Warn = (message: string) => void;
type Fill = (text: string) => string;

/** Marks the files of the gateways above a child, so that one which a script starts again can tell. */
const GATEWAYS_ABOVE = "FACTGATE_GATEWAYS_ABOVE";

const REACHED_DIRECTLY =
  "If your client reads this file too, it also reaches the other servers directly, unguarded.";

/**
 * The servers in a settings file as Claude, Cursor or VS Code write it. One that cannot be used is
 * left out with a warning. A file that is broken throws an error that names the place.
 *
 * @example
 * const servers = await readServers("servers.json", console.error);
 */
export async function readServers(
  file: string,
  warn: Warn,
  env = process.env,
): Promise<ServerEntry[]> {
  const variables = { env, builtIn: builtInFor(file) };
  const entries = [...(await readEntries(file))].filter(([, { disabled }]) => !disabled);
  const mark = createHash("sha256")
    .update(await realpath(file))
    .digest("hex");
  const marks = env[GATEWAYS_ABOVE] ?? "";
  if (marks.includes(mark)) {
    warn(`${file} starts this gateway again, which offers no tool. ${REACHED_DIRECTLY}`);
    return [];
  }
  const servers: ServerEntry[] = [];
  for (const [name, entry] of entries) {
    const server = clashOf(name, entries) ?? (await serverOf(name, entry, variables));
    if (typeof server === "string") warn(`Left out the server ${name}. ${server}`);
    else if ("url" in server) servers.push(server);
    else servers.push({ ...server, env: { ...server.env, [GATEWAYS_ABOVE]: marks + mark } });
  }
  return servers;
}

/** The tools of `a.b` would have ids of `a`, and so its contracts and its trust. */
function clashOf(name: string, entries: [string, unknown][]): string | undefined {
  const [other] = entries.find(([other]) => name.startsWith(`${other}.`)) ?? [];
  if (other === undefined) return undefined;
  return `Its tools could be taken for those of ${other}. Give it a name without a dot.`;
}

/** An editor keeps the file in a folder of its own inside the workspace. */
function builtInFor(file: string): Variables["builtIn"] {
  const folder = dirname(resolve(file));
  const workspaceFolder = [".vscode", ".cursor"].includes(basename(folder))
    ? dirname(folder)
    : folder;
  const workspaceFolderBasename = basename(workspaceFolder);
  return {
    workspaceFolder,
    workspaceFolderBasename,
    userHome: homedir(),
    pathSeparator: sep,
    "/": sep,
  };
}

/** The server, or why it cannot be used. */
async function serverOf(
  name: string,
  entry: WrittenEntry,
  variables: Variables,
): Promise<ServerEntry | string> {
  if (isGateway(entry)) {
    return `It is this gateway. ${REACHED_DIRECTLY}`;
  }
  if (entry.type === "sse") {
    return "It uses the old SSE transport. Use its Streamable HTTP address, or a bridge.";
  }
  const unset = new Set<string>();
  const fill: Fill = (text) => fillVariables(text, variables, unset);
  const server =
    entry.url === undefined
      ? await localServer(name, entry, fill)
      : remoteServer(name, entry, fill);
  return unset.size > 0 ? `These variables are not set: ${[...unset].join(", ")}.` : server;
}

async function localServer(
  name: string,
  entry: WrittenEntry,
  fill: Fill,
): Promise<ServerEntry | string> {
  const { command = "", args, env, envFile, cwd } = entry;
  const fromFile =
    envFile === undefined ? "" : await readFile(fill(envFile), "utf8").catch(() => undefined);
  if (fromFile === undefined) return "Its envFile cannot be read.";
  return {
    name,
    command: fill(command),
    args: args.map(fill),
    env: { ...filled(parseEnv(fromFile), (text) => text), ...filled(env, fill) },
    cwd: cwd === undefined ? undefined : fill(cwd),
  };
}

function remoteServer(name: string, entry: WrittenEntry, fill: Fill): ServerEntry | string {
  const [url, headers] = [fill(entry.url ?? ""), filled(entry.headers, fill)];
  if (!/^https?:/i.test(url) || !URL.canParse(url)) return "Its url is no http or https address.";
  try {
    // Its own error would quote the value.
    new Headers(headers);
  } catch {
    return "One of its headers has a character that HTTP does not allow.";
  }
  return { name, url, headers };
}

function filled(values: object, fill: Fill): Record<string, string> {
  return Object.fromEntries(
    Object.entries(values).flatMap(([key, value]) =>
      typeof value === "string" ? [[key, fill(value)]] : [],
    ),
  );
}

function isGateway({ command = "", args }: WrittenEntry): boolean {
  const words = [command, ...args];
  const at = words.indexOf("gateway");
  return (
    at > 0 &&
    /factgate/i.test(words.slice(0, at).join(" ")) &&
    words.some((word) => word.startsWith("--config"))
  );
}
