import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { contractFile } from "#test/documents.js";
import { contractFromKeys } from "./contract-from-keys.js";
import { checkContract, parseContract } from "./index.js";

const fromKeys = (keys) => contractFromKeys({ type: "contract", ...keys }, "c");
/** JSON is YAML, so the same keys can be read from a file. */
const asFile = (keys) =>
  contractFile(
    Object.entries(keys)
      .map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
      .join("\n"),
  );

test.each([
  { schema: "a", include: [{ source: "b.c", label: 404, render: { true: 1 } }], "x-owner": 1 },
  { lists: [{ path: "a", where: { n: { gt: 1 } }, dynamic: { source: "$" } }], summary: null },
])("%j gives the contract that its file gives", (keys) => {
  expect(fromKeys(keys).contract).toEqual(parseContract(asFile(keys), "c"));
});

test.each([
  [{ includes: [] }, "unknown_key", ["includes"]],
  [{ include: [{ label: "x" }] }, "missing_key", ["include", 0, "source"]],
  [{ include: [{ source: "a..b" }] }, "invalid_path", ["include", 0, "source"]],
  [{ include: [{ source: "a", as: "_compact" }] }, "duplicate_key", ["include", 0, "as"]],
])("%j has the problem that its file has", (keys, code, at) => {
  const [{ message }] = checkContract(asFile(keys), "c");
  expect(fromKeys(keys).problems).toEqual([{ code, message, at }]);
});

const endless = {};
endless.a = { some: endless };

test.each([
  ["an undefined test", { a: undefined }, "missing_key"],
  ["an undefined operand", { a: { eq: undefined } }, "invalid_value"],
  ["a Set", new Set(["a"]), "invalid_value"],
  ["a cycle", endless, "too_large"],
])("%s, which YAML cannot hold, is no filter that lets all rows pass", (_, where, code) => {
  expect(fromKeys({ lists: [{ path: "rows", where }] }).problems).toMatchObject([{ code }]);
});

test("the built /define bundles for a browser with ContractSet, and runs where no code may be generated", async () => {
  const contents = `
    import { defineContract } from "@factgate/contract-dsl/define";
    import { project } from "@factgate/projection";
    import { ContractSet } from "./contract-set.js";
    const named = (name) => defineContract({ schema_prefixes: "a.", include: ["id"] }, name);
    report(new ContractSet([named("second"), named("first")]).select("a.b").name);
    report(project(named("c"), { id: 7 }).facts.id);
    try { defineContract({ include: [{}] }); } catch (error) { report(error.issues[0].code); }`;
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    platform: "browser",
    metafile: true,
    write: false,
  });
  const libraries = Object.keys(metafile.inputs).flatMap(
    (path) => /.*node_modules\/([^/]+)/.exec(path)?.[1] ?? [],
  );
  expect(new Set(libraries)).toEqual(
    new Set(["zod", "papaparse", "safe-stable-stringify", "yaml"]),
  );

  const reported = [];
  const globals = { report: (value) => reported.push(value) };
  runInNewContext(outputFiles[0].text, globals, { contextCodeGeneration: { strings: false } });
  expect(reported).toEqual(["first", 7, "missing_key"]);
});
