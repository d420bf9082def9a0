import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { unescape as decodePercent } from "node:querystring";
import { text } from "node:stream/consumers";

/** Runs git, and gives what it printed. Its errors hold no password. */
export type Git = (args: readonly string[], input?: string) => Promise<string>;

const TIMEOUT_MS = 60_000;
const USER_INFO = /(?<=:\/\/)\S*@/g;

export function withoutUser(url: string): string {
  return url.replace(USER_INFO, "");
}

/** A repository in `folder/git` that has `url` as its origin and checks out to `folder/sets`. */
export function gitIn(folder: string, url: string, closing: AbortSignal): Git {
  const env = {
    ...process.env,
    ...configFor(url),
    GIT_DIR: join(folder, "git"),
    GIT_WORK_TREE: join(folder, "sets"),
    GIT_TERMINAL_PROMPT: "0",
  };
  return async (args, input) => {
    closing.throwIfAborted();
    const child = spawn("git", args, { env, detached: process.platform !== "win32" });
    const stop = (): void => killWithHelpers(child);
    const timer = setTimeout(stop, TIMEOUT_MS);
    closing.addEventListener("abort", stop);
    child.stdin.on("error", () => {}).end(input);
    try {
      const [[code], stdout, stderr] = await Promise.all([
        once(child, "exit"),
        text(child.stdout),
        text(child.stderr),
      ]);
      if (code === 0) return stdout;
      const cause =
        code === null ? "it took over 60 seconds" : withoutUser(stderr).trim().split("\n")[0];
      throw new Error(`git ${args[0]} failed: ${cause}`);
    } finally {
      clearTimeout(timer);
      closing.removeEventListener("abort", stop);
    }
  };
}

/** Credentials travel as a header in the environment. In a URL, git's helpers would show them to `ps`. */
function configFor(url: string): Record<string, string> {
  const login = /^https?:/i.test(url) ? url.match(USER_INFO)?.[0].slice(0, -1) : undefined;
  const settings = [["remote.origin.url", login ? withoutUser(url) : url]];
  if (login) {
    const userAndPassword = decodePercent(login.includes(":") ? login : `${login}:`);
    const basic = Buffer.from(userAndPassword).toString("base64");
    settings.push([`http.${withoutUser(url)}.extraHeader`, `Authorization: Basic ${basic}`]);
  }
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  const variables = settings.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${first + index}`, key],
    [`GIT_CONFIG_VALUE_${first + index}`, value],
  ]);
  return { ...Object.fromEntries(variables), GIT_CONFIG_COUNT: `${first + settings.length}` };
}

function killWithHelpers(child: ChildProcess): void {
  try {
    if (child.pid) process.kill(-child.pid, "SIGKILL");
  } catch {
    child.kill("SIGKILL");
  }
}
