import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseYamlValue } from "./internal.js";

const issuesOf = (yaml) => parseYamlValue(yaml, "f").issues ?? [];

test.each([
  ["a: 1\n b: 2", "2:2", "indented by 1 space, which does not line up"],
  ["a:\n  - s: 1\n   t: 2", "3:4", "Indent it by 0 or 4."],
  ["a:\n   - s: 1\n    t: 2\n  - s: 2", "2:4", "Indent it by 2."],
  ["a:\n- s: 1\n    t: 2\n  - s: 2", "2:1", "Indent it by 2."],
  ["a:\n  - s: 1\n  t: 2\n  u: 3", "3:3", "Indent it by 4."],
  ["a:\n    - s: 1\n      t: 2\n     - s: 2", "4:6", "Indent it by 4."],
  ["a:\n  b: 1\n\n  # Why\n   c: 2", "5:4", "Indent it by 0 or 2."],
  ["a:\n  - s: 1\n\n   t: 2", "4:4", "Indent it by 0 or 4."],
  ["a:\n  - s: 1\n  # Why\n   - s: 2", "4:4", "Indent it by 2."],
  ["a:\r\n  b: 1\r\n   c: 2\r\n", "3:4", "Indent it by 0 or 2."],
  ["a:\n\t- x\nb: 1", "2:1", "Indent with spaces."],
  ["a: |\n  x\ny\nb: 1", "3:1", "indent it if it continues the text above"],
  ["a: 1\ninclude\n  - source: a", "2:1", "This line has no key."],
  ["a: 1\nb:c\nd: 1", "2:1", "a space after its colon"],
  ["a:\n  - x\n  -y\nb: 1", "3:1", "a space after its dash"],
  ["title: a: b\nx: 1", "1:8", "holds a colon. Put it in quotes"],
  ["title: Note:\nx: 1", "1:8", "holds a colon. Put it in quotes"],
  ["template: {a} — {b}\nx: 1", "1:15", "starts with { or [ must be in quotes"],
  ["a: 'it's'\nx: 1", "1:8", "after its closing quote"],
  ['a: "x\nb: 1\nc: 2', "1:4", 'This " is never closed.'],
  ["a: 1\nb: [x, y\nc: 1", "2:4", "This [ is never closed."],
  ["a:\n  - {s: x\n  - {s: y}", "2:5", "This { is never closed."],
  ["a:\n  - {source: r[].id}", "2:15", "text that holds brackets must be in quotes"],
  ["a: {x: 1 y: 2}", "1:8", "a comma is missing"],
  ["a: @x", "1:4", "this sign must be in quotes"],
  ["a: - x", "1:4", "this sign must be in quotes"],
  ["a: > 5", "1:6", "this sign must be in quotes"],
  ["a: 1\n- b", "2:1", "Check the indentation"],
])("%j has one issue, at %s", (yaml, place, advice) => {
  const [line, column] = place.split(":").map(Number);
  expect(issuesOf(yaml)).toMatchObject([
    { code: "yaml_syntax", line, column, message: expect.stringContaining(advice) },
  ]);
});

const EXAMPLES = new URL("../../../examples/okf-contracts/", import.meta.url);

test.each(readdirSync(EXAMPLES).filter((name) => name.endsWith(".md")))(
  "a line of %s that is shifted is the one blamed",
  (name) => {
    const lines = readFileSync(new URL(name, EXAMPLES), "utf8")
      .split(/^---\n/m)[1]
      .split("\n");
    const slips = lines.flatMap((text, index) =>
      [-2, -1, 1, 2]
        .map((shift) => ({ index, indent: text.search(/\S/), shift }))
        .filter(({ indent, shift }) => indent >= 0 && indent + shift >= 0),
    );
    expect.hasAssertions();
    for (const { index, indent, shift } of slips) {
      const slipped = " ".repeat(indent + shift) + lines[index].trim();
      const issues = issuesOf(lines.with(index, slipped).join("\n"));
      if (issues.length === 0) continue;
      // A key that slid to the edge is good YAML, so the next line may as well be the one at fault.
      if (indent + shift === 0 && issues[0].line === index + 2) continue;
      const message = expect.stringMatching(`Indent it by (\\d+ or )*${indent}\\b`);
      expect(issues, slipped).toMatchObject([{ line: index + 1, message }]);
    }
  },
);
