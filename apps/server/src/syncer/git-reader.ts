import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import type { Candidate, ContractSetReader } from "./contract-set-reader.js";
import { readSets } from "./folder-reader.js";
import { type Git, gitIn, withoutUser } from "./git.js";

interface Repository {
  readonly url: string;
  readonly ref: string;
  readonly path: string;
}

/** A line of `ls-tree` for a plain file, so neither a link nor a submodule. */
const PLAIN_FILE = /^100\d{3} blob \w+\t/;

export function gitReader(repository: Repository): ContractSetReader {
  const { url, ref, path } = repository;
  let last: { readonly heads: string; readonly candidates: Candidate[] } | undefined;
  return {
    identity: JSON.stringify([withoutUser(url), ref, path]),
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
