import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { contractFile } from "#test/documents.js";
import { folder } from "#test/folder.js";
import { checkContracts, loadContracts } from "./index.js";

const codesOf = (issues) => issues.map(({ code }) => code);
const failure = (root) => loadContracts(root).catch(({ issues }) => codesOf(issues));

test("selects by schema, then longest prefix, then name", async () => {
  const set = await loadContracts(
    folder({
      "contract__z.md": contractFile("schema_prefixes: a."),
      "contract__m.md": contractFile("schema_prefixes: [q, a.]"),
      "contract__y.md": contractFile("schema_prefixes: a.b."),
      [`${"팀 [1]".normalize("NFD")}/contract__x.md`]: contractFile("schema: a.b.v1"),
      "node_modules/contract__n.md": "broken",
    }),
  );
  const names = ["a.b.v1", "a.b.v2", "a.c", "b"].map((id) => set.select(id)?.name);
  expect(names).toEqual(["팀 [1]/contract__x", "contract__y", "contract__m", undefined]);
});

test("a ConfigMap mount and a loop of links load each file once", async () => {
  const root = folder({ "..v1/contract__a.md": contractFile("schema: s") });
  symlinkSync("..v1/contract__a.md", join(root, "contract__a.md"));
  symlinkSync(".", join(root, "loop"));
  expect((await loadContracts(root)).contracts).toHaveLength(1);
});

test("reports the issues of every file at once", async () => {
  const root = folder({
    "contract__a.md": contractFile("schema: s"),
    "contract__b.md": contractFile("schema: s"),
    "contract__c.md": Buffer.from(contractFile("title: é"), "latin1"),
    "contract__d.md": "#".repeat(256 * 1024 + 1),
  });
  expect(await failure(root)).toEqual(["unreadable", "too_large", "duplicate_schema"]);
  expect(await failure(join(root, "missing"))).toEqual(["unreadable"]);
});

test("check warns of paths in no sample, unknown facts and misnamed files", async () => {
  const root = folder({
    "contract__a.md": contractFile(
      "include: [{source: a}, {source: b}]\nsummary: {template: '{c}'}",
    ),
    "other.md": contractFile(""),
  });
  const { warnings } = await checkContracts(root, { samples: [{ data: { a: 1 } }, { data: {} }] });
  expect(codesOf(warnings)).toEqual(["path_not_found", "unknown_fact", "misnamed_file"]);
});

test("a check marks a parse path that finds nothing in its turn, and a contract that names nothing", async () => {
  const root = folder({
    "contract__a.md": contractFile('schema: a\nparse:\n  "r[].n": number\n  r: csv\ninclude: [r]'),
    "contract__b.md": contractFile("schema: b"),
  });
  const samples = [{ schema: "a", data: { r: "id,n\n1,2" } }];
  expect((await checkContracts(root, { samples })).warnings).toMatchObject([
    { code: "path_not_found", line: 5 },
    { code: "names_nothing" },
  ]);
});
