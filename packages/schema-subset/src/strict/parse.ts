import type { Violation } from "@factgate/path/internal";
import { compileFullValidator } from "../validate/compile-full-validator.js";
import type { Validator } from "../validate/compile-validator.js";
import { SchemaError, violationOf } from "../violation.js";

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
