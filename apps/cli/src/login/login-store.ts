import { resolve } from "node:path";
import type { LoginStore } from "@factgate/mcp";
import { Failure } from "../failure.js";
import { openLogins } from "../state/logins.js";
import { defaultFolderFor, NONE } from "../state/places.js";

/** The flags that say which gateway a login is for. */
export interface Place {
  readonly config: string;
  readonly state?: string | undefined;
}

export function folderOf({ config, state }: Place): string {
  if (state === NONE) throw new Failure("invalid_state", "--state none keeps no logins.");
  return state ?? defaultFolderFor(config);
}

export function loginStore(place: Place): LoginStore {
  // The user's terminal is seldom in the gateway's working folder.
  const flags = ["--config", resolve(place.config)];
  if (place.state !== undefined) flags.push("--state", resolve(place.state));
  return {
    ...openLogins(folderOf(place)),
    commandFor(server) {
      const words = server.startsWith("-") ? [...flags, "--", server] : [server, ...flags];
      return `factgate login ${words.map(quoted).join(" ")}`;
    },
  };
}

function quoted(word: string): string {
  if (/^[\w./:-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
