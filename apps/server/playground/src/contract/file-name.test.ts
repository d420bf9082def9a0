import { loadContracts } from "@factgate/contract-dsl";
import { expect, test } from "vitest";
import { contractFile } from "#test/documents";
import { folder } from "#test/folder";
import { fileNameOf } from "./file-name.js";

const LONG = "주문".repeat(100);

test.each([
  ["order.v1", "order.v1", "contract__order.v1.md"],
  ["order # the tool", "order", "contract__order.md"],
  ['"shop/get: a"', "shop/get: a", "contract__shop-get-a.md"],
  [LONG, LONG, `contract__${LONG.slice(0, 50)}.md`],
])("a contract loads from a folder under its name: %#", async (written, schema, name) => {
  const text = contractFile(`schema: ${written}\ninclude: [id]`);
  expect(fileNameOf(text)).toBe(name);
  expect((await loadContracts(folder({ [name]: text }))).select(schema)).toMatchObject({ schema });
});
