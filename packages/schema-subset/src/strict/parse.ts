import type { StandardSchema } from "../standard/standard-schema.js";
import { violationsOf } from "../standard/violations-of.js";
import { compileFullValidator } from "../validate/compile-full-validator.js";
import type { Validator } from "../validate/compile-validator.js";
import { SchemaError, type Violation, violationOf } from "../violation.js";

/** An answer in the original shape, or what is wrong with it. */
export type Parsed<Value = unknown> =
  | { readonly value: Value; readonly violations?: undefined }
  | { readonly value?: undefined; readonly violations: Violation[] };

type Judge = (value: unknown) => Parsed | Promise<Parsed>;

/** Decodes an answer and judges it. Whatever keeps it from being judged is its violation. */
export function createParse(decode: (answer: unknown) => unknown, judge: Judge) {
  return async (answer: unknown): Promise<Parsed> => {
    try {
      return await judge(decode(answer));
    } catch (error) {
      if (!(error instanceof SchemaError)) throw error;
      return { violations: [violationOf(error)] };
    }
  };
}

/** Compiles at the first answer, since most rewrites never see one. */
export function judgeByJsonSchema(schema: unknown): Judge {
  let validate: Validator | undefined;
  return (value) => {
    validate ??= compileFullValidator(schema);
    const violations = validate(value);
    return violations.length > 0 ? { violations } : { value };
  };
}

/** The value is the library's, so it has defaults and transforms applied. */
export function judgeByLibrary(schema: StandardSchema): Judge {
  return async (value) => {
    try {
      const verdict = await schema["~standard"].validate(value);
      if (!verdict.issues) return { value: verdict.value };
      return { violations: violationsOf(verdict.issues, value) };
    } catch {
      // A transform such as `new URL(text)` throws at a bad value, and its error may repeat it.
      const message = "One of the schema's own checks threw an error at this answer.";
      return { violations: [{ path: "#", rule: "custom", message }] };
    }
  };
}
