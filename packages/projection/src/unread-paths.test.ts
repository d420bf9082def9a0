import { expect, test } from "vitest";
import { contract } from "#test/contract";
import { explain } from "./index.js";

const COLUMN =
  'parse: { $: csv, "[].amount": number }\nlists: [{ path: "[]", output: rows, include: [id, amount] }]';
const INNER = "parse: { body: json }\ninclude: [body.total]";

test.each([
  [
    COLUMN,
    "id,amount\n1,twelve\n2,ten",
    /^The sample has \[\]\.amount, but parse could not read it\. \S/,
  ],
  [COLUMN, "id,amont\n1,12\n2,900", /The sample has no amount/],
  [INNER, { id: 1, body: "prose" }, /^The sample has body, but parse could not read it/],
  [INNER, { body: '{"totl": 1}' }, /^The sample has no body\.total/],
])("a missing path is put down to parse only if that removed it: %#", (keys, sample, message) => {
  const missing = explain(contract(keys), sample).filter(({ code }) => code === "path_not_found");
  expect(missing.at(-1).message).toMatch(message);
});
