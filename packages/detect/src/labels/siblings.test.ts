import { expect, test } from "vitest";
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
