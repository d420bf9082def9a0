import { expect, test } from "vitest";
import { providersOf, targetOf } from "./providers.js";

test("a flag wins over a variable, and a variable over the public address", () => {
  const env = { ANTHROPIC_BASE_URL: "http://a.test", OPENAI_BASE_URL: "http://b.test" };
  expect(providersOf({ openai: "http://c.test" }, env)).toEqual({
    anthropic: "http://a.test",
    openai: "http://c.test",
  });
  expect(providersOf({}, { OPENAI_BASE_URL: "" }).openai).toBe("https://api.openai.com/v1");
});

test.each([
  ["http://p.test/v1", "/openai/responses", "http://p.test/v1/responses"],
  ["http://p.test/v1/", "/openai/v1/responses", "http://p.test/v1/responses"],
  ["http://p.test/x?v=1", "/openai/responses?b=2", "http://p.test/x/responses?v=1&b=2"],
  ["http://p.test", "/openai//q.test/responses", "http://p.test//q.test/responses"],
  ["http://p.test", "/other/responses", undefined],
])("with %s, %s goes to %s", (openai, path, target) => {
  const url = new URL(path, "http://localhost");
  expect(targetOf(url, { openai, anthropic: "" })?.href).toBe(target);
});
