import * as z from "zod";
import { isMapping } from "./plain-value.js";

/**
 * A mapping with fixed keys. Any other key is an issue, and one left empty is as if absent.
 *
 * @example
 * table({ owner: z.string().optional() }).parse({ owner: null }); // {}
 */
export function table<Shape extends z.ZodRawShape>(shape: Shape) {
  const isWritten = ([key, value]: [string, unknown]) =>
    value !== null || !Object.hasOwn(shape, key);
  return z.preprocess(
    (input) =>
      isMapping(input) ? Object.fromEntries(Object.entries(input).filter(isWritten)) : input,
    z.strictObject(shape),
  );
}

/**
 * A mapping with keys of the user's choice, as a `Map`, since `z.record` drops `__proto__`.
 *
 * @example
 * mapping(z.string(), z.number()).parse({ retries: 3 }).get("retries"); // 3
 */
export function mapping<Value extends z.ZodType>(key: z.ZodType<string>, value: Value) {
  return z.preprocess(
    (input) => (isMapping(input) ? new Map(Object.entries(input)) : input),
    z.map(key, value),
  );
}

/**
 * Text in a small language. An error of the class `Refusal` becomes an issue with its code.
 *
 * @example
 * const schema = table({ source: parsedText(parsePath, PathError) });
 * parseDocument("---\nsource: a..b\n---\n", "page.md", { schema }); // the issue invalid_path
 */
export function parsedText(
  parse: (text: string) => unknown,
  Refusal: abstract new (...parameters: never[]) => Error & { readonly code: string },
) {
  return z.string().superRefine((text, context) => {
    try {
      parse(text);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      context.addIssue({ code: "custom", message: error.message, params: { code: error.code } });
    }
  });
}
