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
  { arbitrary: fc.constantFrom(0, -1, 1).map((index) => ({ kind: "index", index })), weight: 1 },
);
const path = fc.array(step, { maxLength: 3 }).map(printPath);
const limit = fc.integer({ min: 1, max: 4 });
const some = (required, optional) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required) });

const compact = some({}, { max_list_items: limit, max_object_items: limit, max_depth: limit });
const shape = {
  include: fc.array(some({ source: path }, { label: fc.constantFrom("L", "a", "7"), compact }), {
    maxLength: 3,
  }),
  dynamic: some({ source: path }, { exclude: fc.array(path, { maxLength: 2 }), compact }),
};
const where = path.map((tested) => Object.fromEntries([[tested, { exists: true }]]));
const output = fc.constantFrom("rows", "__proto__");
const list = some({ path }, { ...shape, output, where, max_items: limit });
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
