import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

test("the invented id is refused, and the real one is traced to its reply", () => {
  const file = fileURLToPath(new URL("refund.js", import.meta.url));
  expect(execFileSync(process.execPath, [file], { encoding: "utf8" }).split("\n")).toEqual([
    "Refused #/order_id: This value was not seen. Copy it exactly from the fact id of orders.get.",
    "completed { order_id: 'ORD-12', amount: 1250.5 }",
    "#/order_id is from orders.get #/id",
    "#/amount is from orders.get #/total",
    "",
  ]);
});
