import { expect, test } from "vitest";

const bundle = await import("../apps/library/dist/index.js");

const CLASSES = [
  ["ClientError", "client", ["code", "Message."]],
  ["ConversationError", "conversation", ["too_large", "Message."]],
  ["IssueError", "okf", [[]]],
  ["JsonError", "path", ["Message."]],
  ["ProjectionError", "projection", ["too_large", "Message."]],
  ["RequestError", "receipt", ["invalid_request", []]],
  ["SchemaError", "schema-subset", ["too_large", "#", "Message."]],
];

test.each(CLASSES)("%s is one class in the bundle and in %s", async (name, folder, given) => {
  const { [name]: Own } = await import(`../packages/${folder}/dist/index.js`);
  const Bundled = bundle[name];
  expect(Bundled).not.toBe(Own);
  expect(new Own(...given) instanceof Bundled).toBe(true);
  expect(new Bundled(...given) instanceof Own).toBe(true);

  const classesOfIt = CLASSES.filter(([other]) => new Own(...given) instanceof bundle[other]);
  expect(classesOfIt.map(([other]) => other)).toEqual([name]);
});

test("neither a look-alike nor a parent's instance passes for an error class", () => {
  class Narrower extends bundle.JsonError {}
  const others = [null, "JsonError", Object.assign(new Error(), { name: "JsonError" })];
  expect(others.filter((other) => other instanceof bundle.JsonError)).toEqual([]);
  expect(new bundle.JsonError() instanceof Narrower).toBe(false);
  expect(new Narrower() instanceof Narrower).toBe(true);
  expect(new Narrower() instanceof bundle.JsonError).toBe(true);
});
