import { readServers, signIn } from "@factgate/mcp";
import { Failure, failureIn, hasCode, withFile } from "../failure.js";
import { ensureKey } from "../state/key-file.js";
import { print, printProblem } from "../terminal.js";
import { folderOf, loginStore, type Place } from "./login-store.js";
import { openBrowser } from "./open-browser.js";

interface Flags extends Place {
  readonly clientId?: string;
  readonly port?: number;
}

export async function login(name: string, flags: Flags): Promise<void> {
  const { config, clientId, port } = flags;
  const servers = await readServers(config, printProblem).catch((error) => {
    throw hasCode(error) && error.code === "invalid_settings" ? error : failureIn(config, error);
  });
  const server = servers.find((one) => one.name === name);
  if (!server || !("url" in server)) {
    throw new Failure("invalid_settings", `${config}: No remote server is named ${name}.`);
  }
  // A folder that cannot be used is told before the user goes to the browser.
  const folder = folderOf(flags);
  await withFile(folder, async () => ensureKey(folder));
  const secret = process.env.FACTGATE_CLIENT_SECRET || undefined;
  await signIn(server, {
    logins: loginStore(flags),
    client: clientId === undefined ? undefined : { id: clientId, secret },
    port,
    open(address) {
      console.error(`Sign in at this address, if no browser opens it:\n${address.href}`);
      openBrowser(address);
    },
  });
  await print(`Signed in to ${name}.`);
}
