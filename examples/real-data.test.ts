import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { projectAll } from "@factgate/projection";
import { loadRouting, route } from "@factgate/routing";
import { expect, test } from "vitest";
import { factgate } from "#test/cli";
import { contractFile } from "#test/documents";
import { folder } from "#test/folder";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const sample = (name) => JSON.parse(readFileSync(here(`samples/${name}.json`), "utf8"));
const { rules, contracts } = await loadRouting(here("okf-contracts"));
const projected = (data) => projectAll(contracts, [data], { unmatched: "error" });

test("a payment gives the same facts whether or not its customer is expanded", async () => {
  const expanded = await projected(sample("payment"));
  expect(await projected({ ...sample("payment"), customer: "cus_example_1" })).toEqual(expanded);
  expect(expanded.matched[0].facts).toMatchObject({
    customer: "cus_example_1",
    reason: "insufficient_funds",
  });
  const withoutId = await projected({ ...sample("payment"), customer: { name: "PRIVATE" } });
  expect(JSON.stringify([expanded, withoutId])).not.toContain("PRIVATE");
});

test("lab results include a panel's components", async () => {
  const panel = { at: "2026-03-03", panel: "Blood pressure", unit: "mmHg" };
  expect((await projected(sample("lab-results"))).matched[0].facts.results).toEqual([
    { at: "2026-03-02", test: "Glucose", value: 6.1, unit: "mmol/L" },
    { ...panel, test: "Systolic", value: 128 },
    { ...panel, test: "Diastolic", value: 82 },
  ]);
});

test("a failed check knows its zone, and routes only on its own reading", async () => {
  const inspection = sample("inspection");
  const result = await projected(inspection);
  expect(result.matched[0].facts.failed[1]).toEqual({
    zone: "Boiler room",
    item: "gas",
    reading: 1.4,
  });
  expect(route(rules, result).route).toBe("emergency");
  inspection.areas[1].checks[0].reading = 0.2;
  expect(route(rules, await projected(inspection)).route).toBeNull();
});

test("the examples have no warning, and their lock is current", () => {
  expect(factgate(["contract", "check", here("okf-contracts"), "--strict"]).status).toBe(0);
  expect(factgate(["contract", "lock", here("okf-contracts"), "--check"]).status).toBe(0);
});

test("generated types compile, narrow on schema, and refuse a fact that the contract lacks", () => {
  const odd = ["__proto__", "a-b", '"', "*/", "\u2028", "toString"].map((key) => ({
    source: "x",
    as: key,
  }));
  const { stdout: oddTypes } = factgate("contract types .", {
    cwd: folder({
      "contract__1 ü.md": contractFile(`schema: '"'\ninclude: ${JSON.stringify(odd)}`),
      "contract__1.md": contractFile(""),
    }),
  });
  const samples = ["--sample", here("samples/inspection.json")];
  const cwd = folder({
    "odd.mts": oddTypes,
    "facts.mts": factgate(["contract", "types", here("okf-contracts"), ...samples]).stdout,
    "use.mts": `import { loadContracts } from "@factgate/contract-dsl";
      import { projectAll, toPrompt } from "@factgate/projection";
      import { route } from "@factgate/routing";
      import type { FactsBySchema } from "./facts.mjs";
      const result = await projectAll<FactsBySchema>(await loadContracts(), []);
      toPrompt(result), route([], result);
      for (const one of result.matched) {
        if (one.schema === "site.inspection") one.facts.failed?.[0]?.zone?.toUpperCase();
        if (one.schema === "payments.payment_intent") one.facts.amount?.toFixed(), one.facts.email;
      }`,
  });
  symlinkSync(here("node_modules"), join(cwd, "node_modules"));
  const args = [
    "--strict",
    "--noEmit",
    "--skipLibCheck",
    "--module",
    "nodenext",
    "odd.mts",
    "use.mts",
  ];
  const { stdout } = spawnSync(here("../node_modules/.bin/tsc"), args, { cwd, encoding: "utf8" });
  expect(stdout.match(/error .*/g)).toEqual([expect.stringContaining("'email' does not exist")]);
});
