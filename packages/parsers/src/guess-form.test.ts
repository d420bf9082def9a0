import { expect, test } from "vitest";
import { guessForm } from "./guess-form.js";

test.each([
  ['{"a":1}', "json"],
  ["Rows:\n```json\n[1]\n```", "json"],
  ['Mind <data-1>.\n<data-1>\n[{"a":1}]\n</data-1>\nThe end.', "json"],
  ['{"a":1}\n{"a":2}', "jsonl"],
  ["[{'a': None}]", "python"],
  ["| a |\n|---|\n| 1 |\n", "table"],
  ["id,Full name\n7,Ann", "csv"],
  ["kind: Pod\nmetadata:\n  name: web", "yaml"],
  ["- id: 1\n  state: paid", "yaml"],
])("%j is %s", (text, form) => expect(guessForm(text)).toBe(form));

test.each([
  "42",
  "Error: x",
  "See [1].",
  "Hello, Ann\nThanks, Bo",
  "Subject: Hi\nFrom: Ann",
  "error: no such file\nhint: try again",
  "- fix: a crash\n- feat: a flag",
  "INFO\tstarted\nINFO\tdone",
  "import a;\nimport b;",
  "add(a,b)\nadd(c,d)",
  "try:\n  run()\nexcept:\n  pass",
  "| a |\n|---|\n| 1 |\n\nTwo more are hidden.",
  `${"A long page. ".repeat(100)}\n\`\`\`json\n{}\n\`\`\``,
  '{"a":[1],"b":',
])("%j has no form", (text) => expect(guessForm(text)).toBeUndefined());
