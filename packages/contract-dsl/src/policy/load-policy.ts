import { dirname, resolve } from "node:path";
import { type Checked, type Issue, IssueError } from "@factgate/okf";
import { fileIssue, readSource } from "@factgate/okf/internal";
import { type Policy, parsePolicyFile } from "./parse-policy.js";

const MAX_LEARNT_BYTES = 64 * 1024 * 1024;

/**
 * Loads a policy and the files that it learns from, or throws an {@link IssueError}.
 *
 * @example
 * const policy = await loadPolicy("policy.yaml");
 * const conversation = createConversation({ contracts, ...policy });
 */
export async function loadPolicy(file: string): Promise<Policy> {
  return (await openPolicy(file)).load();
}

/** A policy that has been checked, but whose `learn` files have not been read. */
export interface PolicyFile {
  readonly source: string;
  readonly learnFiles: readonly string[];
  readonly load: () => Promise<Policy>;
}

export async function openPolicy(file: string): Promise<PolicyFile> {
  const read = await readSource(file);
  if (!read.ok) throw new IssueError(read.issues);
  const { policy, learn, locate } = parsePolicyFile(read.source, file);
  const learnFiles = learn.map((path) => resolve(dirname(file), path));

  async function load(): Promise<Policy> {
    const learnFrom: string[] = [];
    const issues: Issue[] = [];
    for (const [index, path] of learnFiles.entries()) {
      const learnt = await readLearnt(path);
      if (learnt.ok) learnFrom.push(learnt.source);
      else issues.push(...learnt.issues.map((issue) => locate({ ...issue, at: ["learn", index] })));
    }
    if (issues.length > 0) throw new IssueError(issues);
    return learnFrom.length > 0 ? { ...policy, learnFrom } : policy;
  }
  return { source: read.source, learnFiles, load };
}

/** UTF-16 without a byte-order mark decodes as UTF-8 too, but nothing would be learnt from it. */
async function readLearnt(file: string): Promise<Checked<{ source: string }>> {
  const read = await readSource(file, MAX_LEARNT_BYTES);
  if (!read.ok || !read.source.includes("\0")) return read;
  const message = "The file is binary or UTF-16. Save it again as UTF-8 text.";
  return { ok: false, issues: [fileIssue(file, "unreadable", message)] };
}
