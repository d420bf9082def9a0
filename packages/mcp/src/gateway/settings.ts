import { createHash } from "node:crypto";
import { realpath } from "node:fs/promises";
import type { ServerEntry } from "./server-entry.js";
import { type ReadEntry, readSettingsFile } from "./settings-file.js";
import { restrictionOf, unkeptRestriction } from "./settings-restrictions.js";
import type { WrittenEntry } from "./settings-schema.js";
import { serverOf } from "./settings-server.js";
import { builtInFor } from "./settings-variables.js";

type Warn = (message: string) => void;

/** Marks the files of the gateways above a child, so that one which a script starts again can tell. */
const GATEWAYS_ABOVE = "FACTGATE_GATEWAYS_ABOVE";

const REACHED_DIRECTLY =
  "If your client reads this file too, it also reaches the other servers directly, unguarded.";

/**
 * The servers in a settings file as Claude, Cursor, VS Code, Gemini CLI or Codex writes it. One that
 * cannot be used is left out with a warning. A file that is broken throws an error that names the place.
 *
 * @example
 * const servers = await readServers("servers.json", console.error);
 */
export async function readServers(
  file: string,
  warn: Warn,
  env = process.env,
): Promise<ServerEntry[]> {
  const { entries, restrictions, isToml } = await readSettingsFile(file);
  const variables = { env, builtIn: builtInFor(file), isLiteral: isToml };
  const mark = createHash("sha256")
    .update(await realpath(file))
    .digest("hex");
  const marks = env[GATEWAYS_ABOVE] ?? "";
  if (marks.includes(mark)) {
    warn(`${file} starts this gateway again, which offers no tool. ${REACHED_DIRECTLY}`);
    return [];
  }

  async function usable(name: string, entry: ReadEntry): Promise<ServerEntry | string> {
    if (typeof entry === "string") return entry;
    const { written, unusedKeys } = entry;
    if (isGateway(written)) return `It is this gateway. ${REACHED_DIRECTLY}`;
    const server =
      clashOf(name, [...entries.keys()]) ??
      unkeptRestriction(written, unusedKeys) ??
      (await serverOf(name, written, variables));
    if (typeof server === "string") return server;
    for (const key of unusedKeys) warn(`The gateway does not use the key ${key} of ${name}.`);
    return { ...server, restriction: restrictionOf(name, written, restrictions) };
  }

  const servers: ServerEntry[] = [];
  for (const [name, entry] of entries) {
    const server = await usable(name, entry);
    if (typeof server === "string") warn(`Left out the server ${name}. ${server}`);
    else if ("url" in server) servers.push(server);
    else servers.push({ ...server, env: { ...server.env, [GATEWAYS_ABOVE]: marks + mark } });
  }
  return servers;
}

/** The tools of `a.b` would have ids of `a`, and so its contracts and its trust. */
function clashOf(name: string, names: readonly string[]): string | undefined {
  const other = names.find((one) => name.startsWith(`${one}.`));
  if (other === undefined) return undefined;
  return `Its tools could be taken for those of ${other}. Give it a name without a dot.`;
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
