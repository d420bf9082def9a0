import { project } from "@factgate/projection";
import { expect, test } from "vitest";
import { defineContract } from "./index.js";

test.each([
  ["a misspelt parse path", { "[].dys": "number" }, [{ days: "45" }], null],
  ["a cell that is no number", { "[].days": "number" }, [{ days: "45" }, { days: "x" }], null],
  ["a missing column", { $: "csv" }, "id,age\n1,45", null],
  ["nothing", { "[].days": "number" }, [{ days: "45" }, { days: "4" }], "1 overdue"],
])("a count beside %s", (_, parse, reply, summary) => {
  const lists = [{ path: "[]", output: "late", where: { days: { gt: 30 } }, include: ["days"] }];
  const contract = defineContract({ parse, lists, summary: { template: "{late|count} overdue" } });
  expect(project(contract, reply).summary).toBe(summary);
});
