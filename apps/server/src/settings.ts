import { Command, InvalidArgumentError, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { type ApiKeys, parseApiKeys } from "./http/api-keys.js";
import { isLoopback } from "./http/loopback.js";
import { SettingError } from "./setting-error.js";

export type Env = Readonly<Record<string, string | undefined>>;

interface Flags {
  readonly host: string;
  readonly port: number;
  readonly data: string;
  readonly contracts?: string;
  readonly rules: string;
  readonly formats?: string;
  readonly publicUrl?: string;
  readonly s3Bucket?: string;
  readonly s3Endpoint?: string;
  readonly maxFileBytes: number;
  readonly sets?: string;
  readonly setsGit?: string;
  readonly setsRef: string;
  readonly setsPath: string;
  readonly setsInterval: number;
  readonly maxBodyBytes: number;
  readonly logLevel: string;
}

export interface Settings extends Flags {
  readonly apiKeys: ApiKeys;
}

const MIB = 1024 * 1024;

function numberIn(least: number, most: number, holds = Number.isInteger): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (holds(value) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

function httpUrl(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && !url.search)
    return (url.origin + url.pathname).replace(/\/+$/, "");
  throw new InvalidArgumentError("Give an http or https URL.");
}

const flag = (flags: string, description: string) => new Option(flags, description);

const FLAGS = [
  flag("--host <address>", "where to listen; any but loopback needs FACTGATE_API_KEYS").default(
    "127.0.0.1",
  ),
  flag("--port <n>", "the port").default(8787).argParser(numberIn(0, 65535)),
  flag("--data <dir>", "where the server keeps its own files").default(".factgate"),
  flag("--contracts <dir>", "the contracts (default: CONTRACT_ROOT, okf-contracts, okf)"),
  flag("--rules <dir>", "routing rules and their contracts").default("okf"),
  flag("--formats <dir>", "the formats of runs"),
  flag(
    "--public-url <url>",
    "where callers reach the server (default: where it listens)",
  ).argParser(httpUrl),
  flag("--s3-bucket <name>", "keep media in this bucket"),
  flag("--s3-endpoint <url>", "the bucket's server (default: Amazon's)").argParser(httpUrl),
  flag("--max-file-bytes <n>", "the limit on an upload")
    .default(1024 * MIB)
    .argParser(numberIn(1, 50_000 * MIB)),
  flag("--sets <dir>", "serve snapshots of each sub-folder").conflicts("setsGit"),
  flag("--sets-git <url>", "serve snapshots from a Git repository"),
  flag("--sets-ref <ref>", "its branch, tag or commit").default("HEAD"),
  flag("--sets-path <dir>", "its folder of sets").default("."),
  flag("--sets-interval <seconds>", "how often to look")
    .default(30)
    .argParser(numberIn(0.05, 86_400, Number.isFinite)),
  flag("--max-body-bytes <n>", "the limit on a JSON body")
    .default(16 * MIB)
    .argParser(numberIn(1, 256 * MIB)),
  flag("--log-level <level>", "how much to log")
    .choices(["info", "warn", "error", "silent"])
    .default("info"),
];

/** Flags, then their `FACTGATE_…` variables, then the defaults. An empty variable is as if unset. */
export function readSettings(argv: readonly string[], env: NodeJS.ProcessEnv): Settings {
  const program = new Command("factgate-server")
    .description("factgate over HTTP.")
    .version(manifest.version)
    .addHelpText("after", "\nExample:\n  $ factgate-server --contracts okf-contracts")
    .exitOverride();
  for (const option of FLAGS) {
    const variable = `FACTGATE_${option.name().toUpperCase().replaceAll("-", "_")}`;
    program.addOption(env[variable] === "" ? option : option.env(variable));
  }
  const flags = program.parse(argv).opts<Flags>();

  const apiKeys = parseApiKeys(env.FACTGATE_API_KEYS ?? "");
  if (apiKeys.size === 0 && !isLoopback(flags.host)) {
    throw new SettingError("Without FACTGATE_API_KEYS, --host must be a loopback address.");
  }
  return { ...flags, apiKeys };
}
