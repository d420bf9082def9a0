// Real programs read what was put back: each gets exactly the value, or the call is refused.
import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import fc from "fast-check";
import Database from "libsql";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { hiding } from "#test/put-back";

const PIECES = [
  ..."'\"`\\$&<>;#%+=?/ \n\r\t-.,*é😀",
  "$(echo x)",
  "\nEND\n",
  "]]>",
  "--",
  "Ab",
  "7",
];
const values = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 5 })
  .chain((pieces) => fc.constantFrom(`a${pieces.join("")}`, `${pieces.join("")}z`));

const database = new Database(":memory:");
const sqlite = (sql) => database.prepare(sql).all()[0].v;
const shell = (name) => (command) =>
  execFileSync(name, ["-c", command], {
    cwd: tmpdir(),
    env: { PATH: process.env.PATH },
    encoding: "utf8",
    // With a socket as its input, bash would read the user's start-up file.
    stdio: ["ignore", "pipe", "pipe"],
  });

function xml(text) {
  const found = [];
  const parser = new SaxesParser();
  parser.on("opentag", ({ attributes }) => found.push(...Object.values(attributes)));
  parser.on("text", (one) => found.push(one));
  parser.on("cdata", (one) => found.push(one));
  parser.write(text).close();
  return found.join("");
}

const COMMANDS = [
  "printf %s '§'",
  'printf %s "§" # it\'s',
  "printf %s §",
  "printf %s ''\"§\"",
  "sh -c \"printf %s '§'\"",
  'printf %s "$(printf %s "§")"',
  "echo X | sed 's/X/§/' | tr -d '\\n'",
];
const HEREDOCS = ["cat <<'END'\n§\nEND", "cat <<-'END'\n\t§\n\tEND", "cat <<END\n§\nEND"];

const CASES = [
  ["sql", "select '§' as v", sqlite],
  ["sql", "select /* it's */ 'it''s' as a, -- \"\n'§' as v", sqlite],
  ["body", '{"a":"\\"","v":"§"}', (text) => JSON.parse(text).v],
  ["body", "[§]", (text) => JSON.parse(text)[0]],
  ["url", "https://example.com/?v=§&w=1", (url) => new URL(url).searchParams.get("v")],
  ["link", "https://example.com/§", (url) => decodeURIComponent(new URL(url).pathname.slice(1))],
  ...["<a>§</a>", '<a b="§"/>', "<a b='§'/>", "<a><![CDATA[§]]></a>"].map((one) => [
    "body",
    one,
    xml,
  ]),
  ...["sh", "bash"].flatMap((name) => [
    ...COMMANDS.map((one) => ["command", one, shell(name)]),
    ...HEREDOCS.map((one) => ["command", one, (text) => shell(name)(text).slice(0, -1)]),
  ]),
];

test.each(CASES)("%s: %j", async (name, text, read) => {
  const property = fc.asyncProperty(values, async (value) => {
    const { ok, arguments: got, violations } = await (await hiding(value))({ [name]: text });
    if (ok) expect(read(got[name])).toBe(value);
    else expect(violations).toMatchObject([{ rule: "unsafe_value", path: `#/${name}` }]);
  });
  await fc.assert(property, { numRuns: 25 });
  const plain = await (await hiding("Zoë"))({ [name]: text });
  expect(read(plain.arguments[name])).toBe("Zoë");
});
