import { expect, test } from "vitest";
import { contract } from "#test/contract";
import { createConversation } from "../index.js";

const open = () => createConversation({ contracts: [], unmatched: "pass_masked" });
const under = (yaml) => createConversation({ contracts: [contract(`schema: t\n${yaml}`)] });
const data = btoa("DB_PASSWORD=Moss-Tile-48");
const image = { type: "image", data, mimeType: "image/png" };
const failure = new Error('failed {"code":"locked","salary":52000,"password":"Moss-Tile-48"}');

test.each([
  [{ content: [image], structuredContent: { content: [image] } }, /Images and audio/],
  [{ content: [image], structuredContent: { shot: data } }, /\[binary\] stands for/],
  [{ file: Buffer.from("Moss") }, /\[binary\] stands for/],
  [Buffer.from("Moss", "utf16le"), /\[binary\] stands for/],
])("binary data is left out, with a note (%#)", async (reply, note) => {
  const { text } = await open().receive("t", reply);
  expect(text).toMatch(note);
  expect(text).not.toMatch(new RegExp(`${data}|77,111|u0000`));
});

test("an error without a contract keeps its fields, with handles", async () => {
  const { view } = await open().receive("t", failure, { isError: true });
  expect(view.error).toMatch(/"salary":52000,"password":"\[secret~\w+\]"/);
});

test("an error under a contract keeps only what tells the cause", async () => {
  const { view } = await under("include: [id]").receive("t", failure, { isError: true });
  expect(view).toEqual({
    error: 'failed {"code":"locked"}',
    notes: ["Some fields of the error are left out."],
  });
});

const content = [{ type: "text", text: '{"content":"hi","salary":52000}' }];

test.each([{ content }, { content, took: 3 }, { content, structuredContent: { content } }])(
  "a contract reads inside an MCP result (%#)",
  async (reply) => {
    const { view } = await under("include: [content]").receive("t", reply);
    expect(view.display).toEqual({ content: "hi" });
  },
);
