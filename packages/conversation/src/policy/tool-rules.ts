import type { Condition, JsonScalar, Test } from "@factgate/path";
import { parsePath } from "@factgate/path";
import { isObject, OPERATORS } from "@factgate/path/internal";
import { checkOption, invalidOption } from "../errors.js";

export type Word = "deny" | "ask" | "trust";

/** Tests by the path of an argument. A value alone means `eq`, and a list `in`. */
export interface ArgumentTests {
  readonly [path: string]:
    | JsonScalar
    | readonly JsonScalar[]
    | (Omit<Test, "some"> & { readonly some?: ArgumentTests });
}

/** By the ids of tools, in which `*` is any text: a word, or the conditions under which each word holds. */
export type ToolPolicy = Readonly<
  Record<string, Word | { readonly [Key in Word]?: ArgumentTests }>
>;

/** One word for some tools. Without conditions it always holds. */
export interface ToolRule {
  readonly pattern: string;
  readonly word: Word;
  readonly conditions: readonly Condition[];
  readonly fits: (toolId: string) => boolean;
}

const WORDS: readonly unknown[] = ["deny", "ask", "trust"];
const isWord = (word: unknown): word is Word => WORDS.includes(word);

/** A slip must not leave a tool unguarded, so all that is not understood is refused. */
export function toolRulesOf(policy: ToolPolicy): ToolRule[] {
  checkOption(isObject(policy), "tools must be an object, by the ids of tools.");
  return Object.entries(policy).flatMap(([pattern, entry]) => {
    const words = isObject(entry) ? Object.entries(entry) : [[entry, {}]];
    checkOption(words.length > 0, `tools: ${pattern} has none of deny, ask and trust.`);
    return words.map(([word, tests]) => {
      if (!isWord(word)) throw invalidOption(`tools: ${pattern} takes only deny, ask and trust.`);
      return { pattern, word, conditions: conditionsOf(tests, pattern), fits: globOf(pattern) };
    });
  });
}

function conditionsOf(tests: unknown, pattern: string): Condition[] {
  if (!isObject(tests)) throw invalidOption(`tools: conditions of ${pattern} must be an object.`);
  return Object.entries(tests).map(([path, written]) => {
    checkOption(isPath(path), `tools: ${pattern} has a condition whose path is not valid.`);
    return { path, test: testOf(written, pattern) };
  });
}

function testOf(written: unknown, pattern: string): Test {
  if (!isObject(written))
    return testOf({ [Array.isArray(written) ? "in" : "eq"]: written }, pattern);
  const { some, ...others } = written;
  const isValid = ([name, operand]: [string, unknown]) => OPERATORS.get(name)?.(operand) === true;
  checkOption(
    Object.keys(written).length > 0 && Object.entries(others).every(isValid),
    `tools: ${pattern} has a test that is not understood. The operators are ${[...OPERATORS.keys()].join(", ")} and some.`,
  );
  return some === undefined ? others : { ...others, some: conditionsOf(some, pattern) };
}

function isPath(path: string): boolean {
  try {
    parsePath(path);
    return true;
  } catch {
    return false;
  }
}

export function globOf(pattern: string): (toolId: string) => boolean {
  const parts = pattern.split("*").map((part) => part.replace(/[^\w]/g, "\\$&"));
  const whole = new RegExp(`^${parts.join(".*")}$`, "s");
  return (toolId) => whole.test(toolId);
}
