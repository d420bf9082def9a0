import { describe, expect, test } from "vitest";
import { MARKUP, PHONE, usePlayground } from "#test/playground";
import { lacks } from "#test/programs";

describe.skipIf(lacks("chromium"))("the playground's schema view", () => {
  const { open } = usePlayground();

  test("each violation is marked on its own property, also in a tool definition", async () => {
    const { paste, shows, marks } = await open("#schema");
    const properties = {
      "a/b": { type: "string" },
      [MARKUP]: { type: "string" },
      tags: { type: "array", items: { type: "string" }, uniqueItems: true },
    };
    const schema = { type: "object", properties, required: ["tags"], additionalProperties: true };
    await paste("Schema", JSON.stringify({ name: "a", input_schema: schema }));
    await shows("#schema-status", "The schema at #/input_schema does not fit");
    expect(await marks()).toEqual([
      '"a/b"',
      `"${MARKUP}"`,
      '"uniqueItems"',
      '"additionalProperties"',
    ]);
  });

  test("the target changes the verdict and the rewrite, and survives a reload", async () => {
    const { page, press, shows } = await open("#schema");
    await page.getByLabel("Example").selectOption({ label: "A tool definition" });
    await shows("#violations", 'Add "limit" to required');
    await page.getByLabel("Target").selectOption("Anthropic");
    await page.reload();
    await shows("#violations", "maximum");
    await press("Rewrite as strict");
    await shows("#changes", "maximum");
  });

  test("the rewrite comes into view, and replaces the schema within its wrapper", async () => {
    const { page, press, shows, copied, downloaded } = await open("#schema", PHONE);
    await page.getByLabel("Example").selectOption({ label: "A tool definition" });
    const before = await copied("schema");
    await press("Rewrite as strict");
    await shows("#rewrite", '"limit"');
    expect((await page.locator("#rewrite").boundingBox()).y).toBeLessThan(700);
    const strict = JSON.parse((await downloaded("rewrite")).text);

    await press("Replace the input");
    await shows("#schema-status.good", "fits factgate's subset");
    expect(JSON.parse(await copied("schema"))).toEqual({
      ...JSON.parse(before),
      input_schema: strict,
    });
    await press("Undo");
    expect(await copied("schema")).toBe(before);
  });

  test("a rewrite of earlier input says so, and cannot replace newer input", async () => {
    const { page, paste, press, shows } = await open("#schema");
    await press("Rewrite as strict");
    await shows("#rewrite", "caption");
    await paste("Schema", '{"$ref": "other.json"}');
    await shows("#rewrite-status", "This result is out of date.");
    expect(await page.getByRole("button", { name: "Replace the input" }).isDisabled()).toBe(true);
    await press("Rewrite as strict");
    await shows("#rewrite-status.bad", "$ref");
  });
});
