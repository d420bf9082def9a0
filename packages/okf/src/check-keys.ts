import type { z } from "zod";
import { EXTENSION_KEY } from "./document-keys.js";
import type { Problem } from "./issue.js";
import { isMapping, isTooDeep, TOO_DEEP } from "./plain-value.js";
import { validate, type WrittenAt } from "./validate.js";

/** What a kind of document must look like. */
export interface DocumentKind<Value> {
  readonly schema: z.ZodType<Value>;
  /**
   * Finds faults that span several keys. It gets the front matter even if the schema refused it,
   * so that all issues are reported at once.
   */
  readonly check?: (frontMatter: unknown) => Problem[];
}

/** What a plain value gave, or all that is wrong with it. */
export type CheckedKeys<Result> =
  ({ readonly ok: true } & Result) | { readonly ok: false; readonly problems: Problem[] };

/**
 * Checks the keys of front matter as a plain value, wherever it came from. A number where text is
 * meant becomes that text: what `writtenAt` says, or else its digits.
 */
export function checkKeys<Value>(
  keys: unknown,
  { schema, check }: DocumentKind<Value>,
  writtenAt?: WrittenAt,
): CheckedKeys<{ readonly value: Value }> {
  // Empty front matter is a mapping that lacks every key.
  const given = keys ?? {};
  if (!isMapping(given)) {
    return refuse("front_matter", "Front matter must be a mapping, with key: value on each line.");
  }
  const checked = Object.fromEntries(
    Object.entries(given).filter(([key]) => !EXTENSION_KEY.test(key)),
  );
  if (isTooDeep(checked)) return refuse("too_large", TOO_DEEP);

  const { input, result, problems: ofSchema } = validate(checked, schema, writtenAt);
  const problems = [...ofSchema, ...(check?.(input) ?? [])];
  if (result.success && problems.length === 0) return { ok: true, value: result.data };
  return { ok: false, problems };
}

function refuse(code: string, message: string): CheckedKeys<never> {
  return { ok: false, problems: [{ code, message, at: [] }] };
}
