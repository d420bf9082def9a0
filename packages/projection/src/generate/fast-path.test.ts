import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { contract } from "#test/contract";
import { contractOf, likelyKey, randomFrontMatter } from "#test/random-contract";
import { frozen, jsonOf, scalar } from "#test/values";
import { compileFacts } from "../facts.js";
import { planOf } from "../plan.js";
import { project } from "../project.js";
import { generateFastPath } from "./fast-path.js";

const GAVE_UP = {};
const generated = (one) => generateFastPath(planOf(one), () => GAVE_UP);

test("generated code and the plain engine agree", () => {
  const notJson = fc.constantFrom(
    undefined,
    Number.NaN,
    1n,
    new Date(0),
    Object.create({ a: "inherited" }),
    { a: "hidden", toJSON: () => ({ b: [1] }) },
    { toJSON: () => [{ a: 1 }] },
    () => 1,
  );
  const data = jsonOf(likelyKey, fc.oneof(scalar, fc.constantFrom(1, null), notJson));
  let withRows = 0;
  const agree = (frontMatter, replies) => {
    const one = contractOf(frontMatter);
    const fastPath = generated(one);
    for (const reply of replies) {
      const facts = fastPath?.(frozen(reply)) ?? GAVE_UP;
      if (facts === GAVE_UP) continue;
      // As text, so that the order of keys and an own `__proto__` count too.
      const plain = JSON.stringify(project(one, reply).facts);
      expect(JSON.stringify(facts)).toBe(plain);
      if (/"(rows|results|__proto__)":\[\{/.test(plain)) withRows++;
    }
  };
  fc.assert(fc.property(randomFrontMatter, fc.array(data, { minLength: 10 }), agree), {
    numRuns: 800,
  });
  expect(withRows).toBeGreaterThan(50);
});

test.each(['"]; throw 1; //', "\\", "\u2028", "*/", "`$\u007b1}`", "__proto__"])(
  "the key %j stays text",
  (key) => {
    const source = `[${JSON.stringify(key)}]`;
    const one = contractOf({
      lists: [
        {
          path: source,
          output: key,
          max_items: 1,
          where: { [source]: key },
          include: [{ source }],
        },
      ],
    });
    const row = Object.fromEntries([[key, key]]);
    const facts = generated(one)(Object.fromEntries([[key, [row, row]]]));
    expect(Object.entries(facts)[0]).toEqual([key, [row]]);
  },
);

test("a contract too large for one function goes to the plain engine", () => {
  const include = Array.from({ length: 2000 }, (_, index) => ({
    source: `k${index}${".a".repeat(30)}`,
  }));
  expect(compileFacts(contractOf({ include: [...include, { source: "z" }] }))({ z: 1 })).toEqual({
    z: 1,
  });
});

test("a prototype that is polluted later gives no fact", () => {
  const engine = generated(contract("include: [{source: polluted}]"));
  Object.defineProperty(Object.prototype, "polluted", { value: 1, configurable: true });
  const keys = Object.keys(engine({}));
  Reflect.deleteProperty(Object.prototype, "polluted");
  expect(keys).toEqual([]);
});

test("where generating code is forbidden, projection and validation still work", () => {
  const dist = (name) => JSON.stringify(new URL(`../../../${name}/dist/index.js`, import.meta.url));
  const program = `import { compileFacts } from ${dist("projection")};
    import { compileValidator } from ${dist("schema-subset")};
    const facts = compileFacts(${JSON.stringify(contract("include: [{source: a}]"))})({ a: 1, b: 2 });
    console.log(JSON.stringify([facts, compileValidator({ type: "string" })(1).length]));`;
  const flags = ["--disallow-code-generation-from-strings", "--input-type=module"];
  expect(JSON.parse(execFileSync(process.execPath, flags, { input: program }))).toEqual([
    { a: 1 },
    1,
  ]);
});
