import type { Issue } from "@factgate/okf";
import { checkKeys, IssueError } from "@factgate/okf/internal-portable";
import { checkYamlFile } from "@factgate/okf/internal-yaml";
import { policySchema } from "./policy-schema.js";
import type { ToolPolicy } from "./tools-schema.js";

/** What a user wants hidden and kept, as options of `createConversation`. */
export interface Policy {
  readonly hide?: {
    readonly kind: string;
    readonly values?: string[];
    readonly pattern?: string;
    readonly labels?: string[];
  }[];
  readonly keep?: string[];
  /** The texts of the files that `learn` names. */
  readonly learnFrom?: string[];
  readonly tools?: ToolPolicy;
  readonly people?: boolean;
  readonly media?: boolean;
}

/**
 * Reads the text of a policy, or throws an {@link IssueError} with all that is wrong. It reads no
 * files, so it refuses `learn`.
 *
 * @example
 * const policy = parsePolicy("hide: [{ kind: project, values: [Kestrel] }]");
 * const conversation = createConversation({ contracts, ...policy });
 */
export function parsePolicy(text: string, file = "policy"): Policy {
  const { policy, learn, locate } = parsePolicyFile(text, file);
  if (learn.length === 0) return policy;
  const message = "Only loadPolicy reads files. Use that, or give their texts as learnFrom.";
  throw new IssueError([locate({ code: "invalid_value", message, at: ["learn"] })]);
}

/** A policy, the paths that it would learn from, and a way to locate later findings. */
export function parsePolicyFile(text: string, file: string) {
  const checked = checkYamlFile(text, file, (keys, writtenAt) =>
    checkKeys(keys, { schema: policySchema }, writtenAt),
  );
  if (!checked.ok) throw new IssueError(checked.issues.map(reworded));
  const { learn = [], ...policy } = checked.value;
  return { policy, learn, locate: checked.locate };
}

function reworded(issue: Issue): Issue {
  if (issue.code === "front_matter") {
    const message = "A policy must be a mapping, with key: value on each line.";
    return { ...issue, code: "invalid_value", message };
  }
  if (issue.code !== "unknown_key" || issue.path.startsWith("tools")) return issue;
  // In `{ values: a, b }` YAML takes the value b for a key, so an unknown key is not repeated.
  const advice =
    /(?:Did you mean|The keys here are|Indent it by \d+) [a-z, ]+[.?]$/.exec(issue.message)?.[0] ??
    "";
  const path = /^hide\[\d+\]/.exec(issue.path)?.[0] ?? "$";
  return { ...issue, path, message: `There is no such key. ${advice}` };
}
