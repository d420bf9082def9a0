import { expect, test } from "vitest";
import { contractFile } from "#test/documents.js";
import { folder } from "#test/folder.js";
import { ContractSet, checkContracts, parseContract } from "./index.js";

const ROWS = 'lists: [{path: "[]", output: rows, include: [id]}]';
const NOTE = 'parse: {note: key_values}\ninclude: [id, {source: "note[0].to", as: to}]';

test.each([
  [`parse: key_values\n${ROWS}`, "rows[].id", true],
  [`parse: table\n${ROWS}`, "rows", true],
  [`parse: lines\ninclude: [{source: $, as: files}]`, "$", true],
  [`parse: csv\n${ROWS}`, "rows[].id", false],
  [NOTE, "to", true],
  [NOTE, "id", false],
])("under %j, %s can be faked: %s", async (keys, fact, isFakeable) => {
  const files = {
    "contract__get.md": contractFile(`schema: get\n${keys}`),
    "contract__send.md": contractFile(
      `schema: send\narguments:\n  to: {seen_in: [user, {schema: get, fact: "${fact}"}]}`,
    ),
  };
  const { issues } = await checkContracts(folder(files));
  expect(issues).toMatchObject(isFakeable ? [{ code: "fakeable_fact", line: 5 }] : []);

  const load = () =>
    new ContractSet(Object.entries(files).map(([name, text]) => parseContract(text, name)));
  if (isFakeable) expect(load).toThrow(/can fake/);
  else expect(load().contracts).toHaveLength(2);
});
