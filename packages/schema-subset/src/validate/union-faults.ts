import {
  type Draft,
  isJsonError,
  type JsonError,
  type Keyword,
  type SchemaNode,
} from "json-schema-library";

const UNIONS = ["anyOf", "oneOf"] as const;
const NO_BRANCH_FITS = ["any-of-error", "one-of-error"];

/** The library says only that no branch fits, and its error does not lead back to them. */
const unionOf = new WeakMap<JsonError, { branches: SchemaNode[]; value: unknown }>();

/** A draft's union keywords, changed so that {@link insideUnions} can explain their errors. */
export function tracedUnions({ keywords }: Draft): Keyword[] {
  return UNIONS.flatMap((name) =>
    keywords
      .filter(({ keyword }) => keyword === name)
      .map(
        (union): Keyword => ({
          ...union,
          validate(params) {
            const result = union.validate?.(params);
            if (isJsonError(result) && NO_BRANCH_FITS.includes(String(result.code))) {
              unionOf.set(result, { branches: params.node[name] ?? [], value: params.data });
            }
            return result;
          },
        }),
      ),
  );
}

/** For a value that fits no branch of a union, the errors of the branch that it was meant for. */
export function insideUnions(error: JsonError): JsonError[] {
  const { branches = [], value } = unionOf.get(error) ?? {};
  const { pointer } = error.data;
  const ofItsType = branches
    .map((branch) => branch.validate(value, pointer).errors)
    .filter(
      (errors) =>
        !errors.some(({ code, data }) => code === "type-error" && data.pointer === pointer),
    );
  const missesTag = (errors: JsonError[]) =>
    Number(errors.some(({ code }) => code === "const-error"));
  const [closest = []] = ofItsType.sort(
    (a, b) => missesTag(a) - missesTag(b) || a.length - b.length,
  );
  return closest.length > 0 ? closest.flatMap(insideUnions) : [error];
}
