import fc from "fast-check";
import { expect, test } from "vitest";
import { contract } from "#test/contract";
import { ContractSet } from "../../../contract-dsl/dist/index.js";
import { projectAll, toPrompt } from "../index.js";
import { withoutBinary } from "./binary.js";

const bytes = Buffer.from("DB_PASSWORD=Moss-Tile-48");
const base64 = bytes.toString("base64");

test.each([
  ["a Buffer", (data = bytes) => ({ rows: [{ data }] })],
  ["a typed array", (data = new Uint16Array(bytes)) => [data]],
  ["an ArrayBuffer", (data = new ArrayBuffer(4)) => ({ data })],
  ["a Buffer in JSON text", (data = bytes) => JSON.stringify({ data })],
  ["a blob", (blob = base64) => ({ resource: { uri: "file:///.env", blob } })],
  ["a repeated image", (data = base64) => [{ shot: data }, { type: "image", data }]],
  ["a short sound", (data = "AAAA") => ["AAAA", { type: "audio", data }]],
  ["a declared encoding", (content = base64) => ({ encoding: "base64", content })],
  ["an encoding in capitals", (value = base64) => ({ encoding: "BASE64", value })],
  ["JSON that is cut off", (data = base64) => `{"encoding":"base64","content":"${data}`],
  ["JSON in prose", (data = base64) => `Got {"type": "image", "data": "${data}"} back`],
  ["a key that says so", (data = base64) => ({ b64_json: data })],
  ["a data URI", (data = base64) => `<img src="data:image/png;base64,${data}"> ok`],
  ["a data URI in JSON", (data = base64) => JSON.stringify([`"data:;base64,${data}"`])],
  ["a data URI before a line", (data = base64) => JSON.stringify([`data:;base64,${data}\nnext`])],
  ["an escaped data URI", (data = "QU\\/JD\\u002B") => `["data:a\\/b;base64,${data}"]`],
  ["a wrapped data URI", (data = `${"A".repeat(76)}\nQUJD`) => `(data:a/b;base64,${data})`],
])("%s becomes a mark", (_, replyWith) => {
  expect(withoutBinary(replyWith())).toEqual(replyWith("[binary]"));
});

test.each([
  ["a contract", contract("include: [uri, content]")],
  ["no contract", new ContractSet([])],
])("a prompt from projectAll has marks, with %s", async (_, source) => {
  const reply = { uri: `data:text/plain;base64,${base64}`, encoding: "base64", content: base64 };
  const prompt = toPrompt(await projectAll(source, [reply]));
  expect(prompt).toContain('"uri":"data:text/plain;base64,[binary]"');
  expect(prompt).toContain('"content":"[binary]"');
});

test("a reply that holds itself is cleared too", () => {
  const reply = { bytes, at: new Date(0) };
  const cleared = withoutBinary(Object.assign(reply, { self: reply }));
  expect(cleared.self.self).toMatchObject({ bytes: "[binary]", at: "1970-01-01T00:00:00.000Z" });
  expect(reply.bytes).toBe(bytes);
});

test("a reply without binary data is not copied", () => {
  fc.assert(fc.property(fc.jsonValue(), (reply) => Object.is(withoutBinary(reply), reply)));
});

test("a plain word under a key that names base64 stays", () => {
  expect(withoutBinary({ base64: "latest" })).toEqual({ base64: "latest" });
});
