import { expect, test } from "vitest";
import { compact } from "./index.js";
import { sensitivityBeside } from "./siblings.js";

test.each([
  ["value", { name: "DB_PASSWORD" }, "credential"],
  ["Value", { Key: "email" }, "personal"],
  ["value", { key: "stacktrace" }, "bulk"],
  ["stringData", { kind: "Secret" }, "credential"],
  ["data", { kind: "ConfigMap" }, undefined],
])("%s beside %j is %s", (key, object, sensitivity) => {
  expect(sensitivityBeside(key, (name) => object[name])).toBe(sensitivity);
});

test("a Secret loses its data, as a value and as text", () => {
  const secret = { data: { a: "eA==" }, kind: "Secret" };
  expect(compact([secret, JSON.stringify(secret)]).value).toEqual([
    { kind: "Secret" },
    '{"kind":"Secret"}',
  ]);
});
