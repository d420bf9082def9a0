import * as z from "zod";
import { type Place, type Problem, printPlace } from "./issue.js";
import { nearestKey } from "./nearest-key.js";
import { mapNumbers, valueAt } from "./plain-value.js";

type ZodIssue = z.core.$ZodIssue;

/** How the number at a place was written, such as `1.10` for 1.1. */
export type WrittenAt = (place: Place) => string | undefined;

interface Validation<Value> {
  /** What the schema was given. */
  readonly input: unknown;
  readonly result: z.ZodSafeParseResult<Value>;
  readonly problems: Problem[];
}

const EXPECTED: Partial<Record<string, string>> = {
  string: "text. If it is meant as text, put it in quotes",
  number: "a number, without quotes",
  int: "a whole number",
  boolean: "true or false",
  array: "a list. Start each item with a dash, or write [a, b]",
  object: "a mapping, with key: value on each line",
  map: "a mapping, with key: value on each line",
};

/** Holds front matter against a schema, and words what is wrong for the file's author. */
export function validate<Value>(
  keys: unknown,
  schema: z.ZodType<Value>,
  writtenAt?: WrittenAt,
): Validation<Value> {
  // zod drops the schema from a finished issue, so the keys it knew are noted on the way.
  const knownKeys = new Map<readonly string[], string[]>();
  const error: z.core.$ZodErrorMap = (issue) => {
    if (issue.code === "unrecognized_keys" && issue.inst instanceof z.ZodObject) {
      knownKeys.set(issue.keys, Object.keys(issue.inst.shape));
    }
    return messageFor(issue);
  };
  const attempt = (input: unknown) => {
    // Few files are read, so compiling a parser would cost more than it saves.
    const result = schema.safeParse(input, { error, jitless: true });
    return { input, result, issues: result.error?.issues.flatMap(narrowUnion) ?? [] };
  };

  // Only the schema knows where text is meant, so a number there takes a second attempt.
  const first = attempt(keys);
  const places = first.issues
    .filter(wantsText)
    .map(({ path }) => path)
    .filter((place) => Number.isFinite(valueAt(keys, place)));
  const { input, result, issues } =
    places.length === 0 ? first : attempt(withTextAt(keys, places, writtenAt));

  const problems = issues.flatMap((issue) =>
    issue.code === "unrecognized_keys"
      ? issue.keys.map((key) => unknownKey(issue.path, key, knownKeys.get(issue.keys) ?? []))
      : [toProblem(issue, keys)],
  );
  return { input, result, problems };
}

function messageFor(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type":
      return `This must be ${EXPECTED[issue.expected] ?? issue.expected}.`;
    case "invalid_value":
      return `This must be ${issue.values.map(String).join(" or ")}.`;
    case "too_small":
      if (issue.origin === "number") return `This must be at least ${issue.minimum}.`;
      return issue.minimum === 1 ? "This must not be empty." : undefined;
    default:
      return undefined;
  }
}

/** The issues of the choice that has the value's type, which say more than "no choice fits". */
function narrowUnion(issue: ZodIssue): ZodIssue[] {
  if (issue.code !== "invalid_union") return [issue];
  const choice = issue.errors.find((issues) => !issues.some(isOtherType));
  if (choice === undefined) return [issue];
  return choice.flatMap((inner) => narrowUnion({ ...inner, path: [...issue.path, ...inner.path] }));
}

function isOtherType(issue: ZodIssue): boolean {
  if (issue.path.length > 0) return false;
  if (issue.code === "invalid_union") return issue.errors.every((one) => one.some(isOtherType));
  return issue.code === "invalid_type";
}

function wantsText(issue: ZodIssue): boolean {
  if (issue.code === "invalid_union") return issue.errors.flat().some(wantsText);
  return issue.code === "invalid_type" && issue.expected === "string";
}

function withTextAt(keys: unknown, places: readonly Place[], writtenAt?: WrittenAt): unknown {
  const wanted = new Set(places.map(printPlace));
  return mapNumbers(keys, (number, place) =>
    wanted.has(printPlace(place)) ? (writtenAt?.(place) ?? String(number)) : number,
  );
}

function unknownKey(parent: Place, key: string, known: readonly string[]): Problem {
  const nearest = nearestKey(key, known);
  const advice = nearest ? `Did you mean ${nearest}?` : `The keys here are ${known.join(", ")}.`;
  const message = `There is no key ${printPlace([key.slice(0, 100)])}. ${advice}`;
  return { code: "unknown_key", message, at: [...parent, key] };
}

function toProblem(issue: ZodIssue, keys: unknown): Problem {
  const { message, path: at } = issue;
  if (issue.code === "custom") return { code: issue.params?.code ?? "invalid_value", message, at };

  const key = at.at(-1);
  const isWritten = (valueAt(keys, at) ?? null) !== null;
  if (typeof key !== "string" || isWritten) return { code: "invalid_value", message, at };

  const value = issue.code === "invalid_value" ? issue.values.map(String).join(" or ") : "…";
  return { code: "missing_key", message: `A key is missing. Add "${key}: ${value}".`, at };
}
