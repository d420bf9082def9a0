// How the cost of reading each form of text grows with its length.
import { parseText } from "@factgate/parsers";
import { printGrowth, times } from "./tenfold.js";

const rows = (size, print, separator = "\n") => times(size, print).join(separator);
const json = (id) => JSON.stringify({ id, state: "paid" });

/** Each has a form, and gives a text for a size. */
const TEXTS = {
  "JSON in prose": ["json", (size) => `See [1]: [${rows(size, json, ",")}] Done.`],
  "JSON lines": ["jsonl", (size) => rows(size, json)],
  CSV: ["csv", (size) => `id,note\n${rows(size, (id) => `${id},"paid, late"`)}`],
  "a Markdown table": [
    "table",
    (size) => `|id|state|\n|-|-|\n${rows(size, (id) => `|${id}|paid|`)}`,
  ],
  "aligned columns": [
    "table",
    (size) => `   id  state\n${rows(size, (id) => `${String(id).padStart(5)}   paid`)}`,
  ],
  "names and values": [
    "key_values",
    (size) => rows(size, (id) => `- **Id**: ${id}\n- State: paid`),
  ],
  YAML: ["yaml", (size) => rows(size, (id) => `order${id}: {state: paid}`)],
  Python: ["python", (size) => `[${rows(size, (id) => `{'id': ${id}, 'a': Decimal('1')}`, ",")}]`],
  lines: ["lines", (size) => rows(size, (id) => `Order ${id} is paid`)],
  "a number's digits": ["number", (size) => "7".repeat(size)],
};

function jobOf([form, textOf]) {
  return (size) => {
    const text = textOf(size);
    if (parseText(form, text) === undefined) throw new Error(`The ${form} text was not read.`);
    return () => parseText(form, text);
  };
}

console.log("\n## Parsers, from 450 rows to 4,500");
await printGrowth(
  Object.fromEntries(Object.entries(TEXTS).map(([name, text]) => [name, jobOf(text)])),
);
