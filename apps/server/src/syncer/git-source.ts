import { execFile } from "node:child_process";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { readSets } from "./folder-source.js";
import type { Candidate, Source } from "./source.js";

interface Repository {
  readonly url: string;
  readonly ref: string;
  readonly path: string;
}

type Git = (args: readonly string[], input?: string) => Promise<string>;

const TIMEOUT_MS = 60_000;
const USER_INFO = /(?<=:\/\/)\S*@/g;
/** A line of `ls-tree` for a plain file, so neither a link nor a submodule. */
const PLAIN_FILE = /^100\d{3} blob \w+\t/;

export function gitSource(repository: Repository): Source {
  const { url, ref, path } = repository;
  let last: { readonly heads: string; readonly candidates: Candidate[] } | undefined;
  return {
    identity: JSON.stringify([url.replace(USER_INFO, ""), ref, path]),
    async read(signal) {
      // A new folder each time: no lock or half-fetched pack can outlive a crash and block the next.
      const folder = await mkdtemp(join(tmpdir(), "factgate-git-"));
      try {
        const git = gitIn(folder, url, signal);
        await git(["init", "--quiet", "--template="]);
        const heads = await git(["ls-remote", "--", "origin", ref]);
        if (heads !== last?.heads)
          last = { heads, candidates: await fetchSets(git, repository, folder) };
        return last.candidates;
      } finally {
        await rm(folder, { recursive: true, force: true });
      }
    },
  };
}

async function fetchSets(
  git: Git,
  { ref, path }: Repository,
  folder: string,
): Promise<Candidate[]> {
  await git(["fetch", "--quiet", "--depth=1", "--no-tags", "--", "origin", ref]);
  const revision = (await git(["rev-parse", "FETCH_HEAD^{commit}"])).trim();
  const tree = `${revision}:${posix.join("/", path).slice(1)}`;
  const files = (await git(["ls-tree", "-r", "-z", tree]))
    .split("\0")
    .filter((line) => PLAIN_FILE.test(line));

  await mkdir(join(folder, "sets"));
  await git(["update-index", "-z", "--index-info"], files.map((line) => `${line}\0`).join(""));
  await git(["checkout-index", "--all"]);
  return (await readSets(join(folder, "sets"))).map((candidate) => ({ ...candidate, revision }));
}

function gitIn(folder: string, url: string, signal: AbortSignal): Git {
  // The URL travels in the environment, where neither `ps` nor git's option parser sees it.
  const count = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  const env = {
    ...process.env,
    GIT_DIR: join(folder, "git"),
    GIT_WORK_TREE: join(folder, "sets"),
    GIT_TERMINAL_PROMPT: "0",
    GIT_CONFIG_COUNT: `${count + 1}`,
    [`GIT_CONFIG_KEY_${count}`]: "remote.origin.url",
    [`GIT_CONFIG_VALUE_${count}`]: url,
  };
  return (args, input) =>
    new Promise((resolve, reject) => {
      const options = { env, signal, timeout: TIMEOUT_MS, maxBuffer: 64 * 1024 * 1024 };
      const child = execFile("git", args, options, (error, stdout, stderr) => {
        if (!error) return resolve(stdout);
        const cause = error.killed
          ? "it took over 60 seconds"
          : withoutSecrets(stderr, url) || error.code;
        reject(new Error(`git ${args[0]} failed: ${cause}`));
      });
      child.stdin?.on("error", () => {}).end(input);
    });
}

function withoutSecrets(stderr: string, url: string): string {
  const secrets = url.match(USER_INFO)?.[0].split(/[:@/]/).filter(Boolean) ?? [];
  const [line = ""] = stderr.trim().replace(USER_INFO, "").split("\n");
  return secrets.reduce((text, secret) => text.replaceAll(secret, "…"), line);
}
