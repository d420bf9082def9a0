// Codex ignores OPENAI_BASE_URL, so it is pointed at the guard on its command line.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import spawn from "cross-spawn";
import * as z from "zod";
import { Failure } from "../failure.js";

const CODEX = /(?:^|[\\/])codex(?:\.(?:js|exe|cmd)|@[\w.-]+)?$/i;
const LAUNCHER = /(?:^|[\\/])(?:npx|bunx|pnpx|pnpm|yarn|node|env)(?:\.exe|\.cmd)?$/i;
const GOES_ELSEWHERE = /^--(?:oss|local-provider|remote|cloud)(?==|$)/;
const SETS_PROVIDER = /^(?:-c=?|--config=)?\s*model_provider(?=\s*=|s\.factgate\b)/;
const NO_DAEMON = "--no-daemon";
const SETTING_FLAG = /^(?:-c|--config$|--config=)/;

const catalogSchema = z.looseObject({ models: z.array(z.looseObject({})) });

export function isCodex(command: readonly string[]): boolean {
  return codexIndex(command) >= 0;
}

function codexIndex(command: readonly string[]): number {
  const index = command.findIndex((word) => CODEX.test(word));
  return index === 0 || LAUNCHER.test(command[0] ?? "") ? index : -1;
}

/** Runs work with a command line on which Codex uses the provider at `url`, and calls its tools directly. */
export async function withCodexGuarded<Value>(
  command: readonly string[],
  url: string,
  work: (command: readonly string[]) => Promise<Value>,
): Promise<Value> {
  const codex = command.slice(0, codexIndex(command) + 1);
  const args = command.slice(codex.length);
  refuseOtherWays(codex, args);
  const settings = [
    'model_provider="factgate"',
    `model_providers.factgate={name="factgate",base_url="${url}",wire_api="responses",requires_openai_auth=true}`,
  ];
  const folder = await mkdtemp(join(tmpdir(), "factgate-"));
  try {
    const catalog = directCatalog(codex);
    if (catalog) {
      const file = join(folder, "models.json");
      await writeFile(file, catalog);
      settings.push(`model_catalog_json=${JSON.stringify(file)}`);
    }
    return await work([...codex, ...withoutDaemon(codex, args), ...withSettings(args, settings)]);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** A `-c` after a subcommand discards every `-c` before it, so ours stand beside the user's last. */
function withSettings(args: readonly string[], settings: readonly string[]): string[] {
  const last = flagsIn(args).findLastIndex((word) => SETTING_FLAG.test(word));
  return args.toSpliced(Math.max(last, 0), 0, ...settings.flatMap((one) => ["-c", one]));
}

/** A background server that another Codex started knows nothing of the guard. Older versions have none. */
function withoutDaemon(codex: readonly string[], args: readonly string[]): string[] {
  if (flagsIn(args).includes(NO_DAEMON)) return [];
  return ask(codex, "--help").stdout?.includes(NO_DAEMON) ? [NO_DAEMON] : [];
}

function flagsIn(args: readonly string[]): readonly string[] {
  return args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
}

function refuseOtherWays(codex: readonly string[], args: readonly string[]): void {
  const refusal = (cause: string, advice: string) =>
    new Failure(
      "would_go_round",
      `With ${cause}, Codex would go round the guard, so nothing was started. ${advice}`,
    );
  for (const word of flagsIn(args)) {
    const [cause] = GOES_ELSEWHERE.exec(word) ?? SETS_PROVIDER.exec(word) ?? [];
    if (cause) throw refusal(cause, "Leave it out, and name the provider with --openai.");
  }
  const { stdout, stderr } = ask(codex, "login", "status");
  if (/Logged in using ChatGPT/i.test(`${stdout}${stderr}`)) {
    throw refusal("a ChatGPT login", "Use codex login --with-api-key.");
  }
}

/**
 * Codex's models, each calling its tools directly. Most would reach them through JavaScript, where no
 * rule sees a call. Without this, the door refuses such a request if there are rules.
 */
function directCatalog(codex: readonly string[]): string | undefined {
  try {
    const catalog = catalogSchema.parse(
      JSON.parse(ask(codex, "debug", "models", "--bundled").stdout),
    );
    const models = catalog.models.map((model) => ({ ...model, tool_mode: "direct" }));
    return JSON.stringify({ ...catalog, models });
  } catch {
    return undefined;
  }
}

function ask([program = "", ...start]: readonly string[], ...args: string[]) {
  const limits = { maxBuffer: 64 * 1024 * 1024, timeout: 60_000 };
  return spawn.sync(program, [...start, ...args], { encoding: "utf8", ...limits });
}
