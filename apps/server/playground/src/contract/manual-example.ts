/** An example of the manual, made whole. */
export interface ManualExample {
  readonly contract: string;
  readonly reply: string | undefined;
}

const CODE_FENCE = /^```.*\n|\n```$/g;
const STARTS_WITH_KEY = /^(?:#.*\n+)*[a-z_]+:\s/;

/** The manual leaves out a contract's fences and its `type`, and may add a reply and a view. */
export function readManualExample(pasted: string): ManualExample | undefined {
  const text = pasted.trim().replace(CODE_FENCE, "");
  if (text.startsWith("---\n") && text !== pasted.trim()) {
    return { contract: `${text}\n`, reply: undefined };
  }
  const [beforeView = ""] = text.split(/\n--- view(?:\n|$)/);
  const [keys = "", reply] = beforeView.split("\n--- reply\n");
  if (!STARTS_WITH_KEY.test(keys) || /^---/m.test(keys)) return undefined;
  const type = /^type:/m.test(keys) ? "" : "type: contract\n";
  return { contract: `---\n${type}${keys}\n---\n`, reply };
}
