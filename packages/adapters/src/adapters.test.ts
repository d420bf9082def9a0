import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { lastValueOf } from "@factgate/conversation/internal";
import { draftSamples } from "@factgate/projection/internal";
import { expect, test } from "vitest";
import { contract } from "#test/contract";
import { contractFile } from "#test/documents";
import { folder } from "#test/folder";
import {
  a2aInterceptor,
  ResponseContractSummaryAdapter,
  responseContractFacts,
  withContract,
} from "./index.js";

const YAML = 'schema: a\ninclude: [{source: n, label: Number}]\nsummary: {template: "n is {n}"}';
const root = () => folder({ "contract__a.md": contractFile(YAML) });
const data = (n) => ({ schema: "a", n, pin: "SECRET" });
const a2a = (...all) => ({ messageId: "m", parts: all.map((one) => ({ data: one })) });
const view = (n) => ({ summary: `n is ${n}`, display: { Number: n } });

test("the transform takes bare and A2A replies together", async () => {
  const text = await responseContractFacts({ contractRoot: root() })([data(1), a2a(data(2))]);
  expect(JSON.parse(text.split("\n")[1])).toEqual({ matched: [view(1), view(2)] });
});

test("the summary adapter writes a line each, and shows a model only the views", async () => {
  const options = { contractRoot: root(), summarySchema: "digest" };
  const reply = a2a(data(1), { schema: "b" }, data("2\n3"));
  const plain = await new ResponseContractSummaryAdapter(options).run(reply);
  expect(plain).toMatchObject({ text: "n is 1\nn is 2 3", data: { schema: "digest" } });

  const summarize = (views) => JSON.stringify(views);
  const adapter = new ResponseContractSummaryAdapter({ ...options, summarize });
  expect(JSON.parse((await adapter.run(data(1))).text)).toEqual([view(1)]);
  await expect(adapter.run({ schema: "b" })).rejects.toMatchObject({ code: "no_contract" });
});

test("a wrapped tool may give a value, JSON text, A2A or a stream", async () => {
  const wrap = (execute) => withContract(contract(YAML), execute);
  expect(await wrap(data)(1)).toEqual(view(1));
  expect(await wrap(async () => JSON.stringify(data(2)))()).toEqual(view(2));
  expect(await wrap(() => a2a(data(3)))()).toEqual(view(3));
  const views = [];
  const stream = wrap(async function* () {
    yield* [data(4), data(5)];
  });
  for await (const one of stream()) views.push(one);
  expect(views).toEqual([view(4), view(5)]);
});

test("a draft is made from the parts of one schema", () => {
  const reply = a2a(data(1), { schema: "b" });
  expect(draftSamples([reply])).toEqual([data(1)]);
  expect(draftSamples([reply], "b")).toEqual([{ schema: "b" }]);
});

test("JSON text and an intercepted reply reach a prompt as facts", async () => {
  const call = { result: { value: a2a(data(2)) } };
  await a2aInterceptor(contract(YAML)).after(call);
  const transform = responseContractFacts({ contractRoot: root() });
  const text = await transform([JSON.stringify(data(1)), call.result.value]);
  expect(JSON.parse(text.split("\n")[1])).toEqual({ matched: [view(1), view(2)] });
});

test.each(["Error: 503", undefined, new Response("{}")])(
  "a tool's %s is said to be no data",
  async (result) => {
    expect(await withContract(contract(YAML), () => result)()).toEqual({
      notes: [expect.any(String)],
    });
  },
);

test.each([
  ["another schema's part", [{ schema: "b", n: 0 }], undefined, "other parts"],
  ["another schema's part first", [{ schema: "b", n: 0 }, data(3)], { Number: 3 }, "other parts"],
  ["a second part of its own", [data(1), data(2)], { Number: 1 }, "Only the first"],
])("a wrapped tool leaves out %s, and says so", async (_, parts, display, note) => {
  const shown = await withContract(contract(YAML), () => a2a(...parts))();
  expect([shown.display, shown.notes.join()]).toEqual([display, expect.stringContaining(note)]);
});

test("a summary does not travel without its drift", async () => {
  const yaml = `schema: a
lists: [{path: checks, where: {passed: false}, include: [{source: id}]}]
summary: {template: "{results|count} failed"}`;
  const contractRoot = folder({ "contract__a.md": contractFile(yaml) });
  const adapter = new ResponseContractSummaryAdapter({ contractRoot, summarySchema: "digest" });
  const { text } = await adapter.run({ schema: "a", checks: [{ id: 1, ok: false }] });
  expect(text).toMatch(/^0 failed \(No item has passed/);
});

test("a load of contracts that failed is tried again", async () => {
  const contractRoot = join(folder(), "later");
  const transform = responseContractFacts({ contractRoot });
  await expect(transform(data(1))).rejects.toThrow("unreadable");
  mkdirSync(contractRoot);
  writeFileSync(join(contractRoot, "contract__a.md"), contractFile(YAML));
  expect(await transform(data(1))).toContain("n is 1");
});

async function intercepted(reply, options) {
  const call = { result: { value: reply } };
  await a2aInterceptor(contract(YAML), options).after(call);
  return JSON.stringify(call.result.value);
}

test("a stored reply is known by its signature, whatever the order of its keys", async () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const stored = JSON.parse(await intercepted(a2a(data(1)), { key: "ours" }), reversed);
  const read = (key) => withContract(contract(YAML), () => stored, { key })();
  expect(await read("ours")).toEqual(view(1));
  expect(await read(new TextEncoder().encode("ours"))).toEqual(view(1));
  for (const key of ["theirs", undefined]) {
    expect(await read(key)).toEqual({ notes: [expect.stringContaining("none of the expected")] });
  }
  await expect(read("")).rejects.toThrow("The key is empty");
});

test("a projection that was changed, or that a remote agent sends back, is ordinary data", async () => {
  const stored = await intercepted(a2a(data(1)));
  const transform = responseContractFacts({ contractRoot: root() });
  expect(await transform(stored)).toContain("n is 1");
  expect(await transform(stored.replace("n is 1", "FORGED"))).not.toContain("FORGED");
  expect(await transform(await intercepted(JSON.parse(stored)))).not.toContain("n is 1");
});

class DatabaseError extends Error {
  code = "28P01";
  query = "Moss-Tile-48";
}
const fail = () => {
  throw new DatabaseError("postgres://ada:Moss-Tile-48@db/x refused", { cause: "Moss-Tile-48" });
};

test.each([
  ["throws", fail],
  ["rejects", async () => fail()],
  [
    "streams",
    async function* () {
      yield fail();
    },
  ],
])("the error of a function that %s keeps its class and code, and is masked", async (_, run) => {
  const error = await lastValueOfCall(withContract(contract(YAML), run)).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(DatabaseError);
  expect(error).toMatchObject({ code: "28P01", message: expect.stringContaining("refused") });
  expect(inspect(error)).not.toContain("Moss");
});

async function lastValueOfCall(execute) {
  return lastValueOf(execute());
}

test("the interceptor masks text parts", async () => {
  const parts = (text) => [{ kind: "text", text }, { content: { $case: "text", value: text } }];
  const result = { value: { messageId: "m", parts: parts("Ask ada@example.com") } };
  await a2aInterceptor(contract(YAML)).after({ result });
  expect(result.value.parts).toEqual(parts("Ask [email]"));
});
