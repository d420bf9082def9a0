import { readdirSync, readFileSync } from "node:fs";
import { checkContract } from "@factgate/contract-dsl";
import { expect, test } from "vitest";
import { readManualExample } from "./manual-example.js";

const DOCS = new URL("../../../../../docs/", import.meta.url);

test("each example of the manual gives a contract and its reply, with or without its code fence", () => {
  const blocks = readdirSync(DOCS)
    .filter((name) => name.endsWith(".md"))
    .map((name) => readFileSync(new URL(name, DOCS), "utf8"))
    .flatMap((page) => [...page.matchAll(/^```yaml example\n(.*?)^```$/gms)]);
  expect(blocks).not.toEqual([]);
  for (const [fenced, body] of blocks) {
    const { contract, reply } = readManualExample(body);
    expect(checkContract(contract, "example")).toEqual([]);
    expect(body).toContain(`--- reply\n${reply}\n--- view`);
    expect(readManualExample(fenced)).toEqual({ contract, reply });
  }
});

test.each(["---\ntype: contract\n---\n", "type: contract\n---\n", "# Orders", "i"])(
  "%j is left as it is",
  (text) => expect(readManualExample(text)).toBeUndefined(),
);
