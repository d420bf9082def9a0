import { basename } from "node:path";
import { LIMITS } from "../gateway/limits.js";
import type { GatewayOptions } from "../gateway/options.js";
import { serveOn } from "../gateway/serve.js";
import type { Exit } from "../process/start-child.js";
import { supervise } from "./supervise.js";

/** The boundary in front of one server. */
export interface CommandOptions
  extends Omit<GatewayOptions, "servers" | "keepsNames" | "repeatsView" | "signal"> {
  /** A tool's id is this and then its name. */
  readonly prefix?: string | undefined;
}

/** No other server's tools wait for this one, and none shares the memory. */
const ALONE = { ...LIMITS, startWaitMs: LIMITS.requestMs, maxMessageBytes: 256 * 2 ** 20 };

/**
 * The gateway before one stdio server, whose tools keep their names. The server gets this process's
 * environment and signals, and is not restarted. Resolves to its exit.
 *
 * @example
 * const options = { conversation, contracts, unmatched: "pass_masked", warn: console.error };
 * const { code } = await serveCommand(["node", "crm-server.js"], { ...options, prefix: "crm." });
 */
export async function serveCommand(
  commandLine: readonly string[],
  { prefix = "", ...options }: CommandOptions,
): Promise<Exit> {
  const supervisor = await supervise(commandLine);
  const [command = "", ...args] = commandLine;
  const name = prefix.replace(/\.$/, "") || basename(command);
  const servers = [{ name, idStart: prefix, command, args, env: {}, supervisor }];
  const alone = { servers, keepsNames: true, repeatsView: true, signal: supervisor.down };
  await serveOn(process.stdin, process.stdout, { ...options, ...alone }, ALONE);
  return supervisor.end();
}
