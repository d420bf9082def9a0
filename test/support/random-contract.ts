import fc from "fast-check";
import { printPath } from "../../packages/path/dist/index.js";
import { contract } from "./contract.js";
import { oddKey } from "./values.js";

/** Weighted, so that a path of several steps still finds something in random data. */
export const likelyKey = fc.oneof(
  { arbitrary: fc.constantFrom("a", "b"), weight: 4 },
  { arbitrary: oddKey, weight: 1 },
);

const step = fc.oneof(
  { arbitrary: likelyKey.map((key) => ({ kind: "key", key })), weight: 4 },
  { arbitrary: fc.constant({ kind: "each" }), weight: 2 },
  { arbitrary: fc.constant({ kind: "values" }), weight: 1 },
  { arbitrary: fc.constantFrom(0, -1, 1).map((index) => ({ kind: "index", index })), weight: 1 },
);
const path = fc.array(step, { maxLength: 3 }).map(printPath);
const limit = fc.integer({ min: 1, max: 4 });
const some = (required, optional) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required) });

const keep = fc.constantFrom("first", "last", "ends");
const compact = some(
  {},
  { max_list_items: limit, max_object_items: limit, max_depth: limit, keep },
);
const type = fc.constantFrom("string", "number", "boolean", "list", "object", "scalar");
function shapeOf(start) {
  const source = fc.oneof(start, start, fc.array(start, { minLength: 1, maxLength: 3 }));
  return {
    include: fc.array(some({ source }, { label: fc.constantFrom("L", "a", "7"), compact, type }), {
      maxLength: 3,
    }),
    dynamic: some({ source }, { exclude: fc.array(path, { maxLength: 2 }), compact }),
  };
}
const shape = shapeOf(path);
const rowPath = fc.oneof(path, path, fc.constantFrom("^", "^.a", "^.b", "^[]", "$"));
const test = fc.constantFrom(
  { exists: true },
  { exists: false },
  1,
  null,
  { ne: 1 },
  { some: { $: { gt: 0 } } },
);
const where = fc.tuple(rowPath, test).map((entry) => Object.fromEntries([entry]));
const output = fc.constantFrom("rows", "__proto__");
const listPath = fc.oneof(path, fc.constantFrom("$", "a", "[][]", "[].a", "[].a[]"));
const list = some({ path: listPath }, { ...shapeOf(rowPath), output, where, max_items: limit });
const template = fc.constantFrom("{a} — {b}, {value}", "{rows|count} - {a|count}, {a_2}");

/** The front matter of a valid contract, as an object. */
export const randomFrontMatter = some(
  {},
  { ...shape, lists: fc.array(list, { maxLength: 3 }), summary: fc.record({ template }) },
);

/** JSON is YAML, so each key can be written with its value as JSON. */
export const contractOf = (frontMatter) =>
  contract(
    Object.entries(frontMatter)
      .map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
      .join("\n"),
  );
