import fc from "fast-check";
import { expect, test } from "vitest";
import { parseText } from "./parse-text.js";

test.each([
  [
    "# Issue\n**First Seen**: 10:00\n1. **State:** **open**",
    [{ "First Seen": "10:00", State: "open" }],
  ],
  ["Id: 01\r\nTo:\r\n\r\nId: 02", [{ Id: "01", To: "" }, { Id: "02" }]],
  ["- accept:text/html\n- https://example.com\nat 10:30", [{ accept: "text/html" }]],
  ["__proto__: a\nconstructor: b", JSON.parse('[{"__proto__":"a","constructor":"b"}]')],
  ["Nothing found", undefined],
])("%j", (text, records) => expect(parseText("key_values", text)).toEqual(records));

test("printed records are read back", () => {
  const value = fc.string().map((text) => text.replaceAll("*", "").trim());
  const lists = fc.array(fc.record({ Id: value, "Sent at": value }), { minLength: 1 });
  const styles = fc.constantFrom("NAME:", "- NAME:", "* **NAME**:", "  **NAME:**");
  const property = fc.property(lists, styles, (records, style) => {
    const pairs = records.flatMap(Object.entries);
    const lines = pairs.map(([name, text]) => `${style.replace("NAME", name)} ${text}`);
    expect(parseText("key_values", lines.join("\n"))).toEqual(records);
  });
  fc.assert(property);
});
