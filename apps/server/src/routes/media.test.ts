import { expect, test } from "vitest";
import { newRun } from "#test/runs";
import { startServer } from "#test/server";

test("conditions and ranges are honoured, and documented", async () => {
  const server = await startServer();
  const run = await newRun(server, {});
  const { url } = (await run.post(server, "files", "0123456789")).body;
  const etag = (await fetch(url)).headers.get("etag");
  const range = "bytes=2-3";
  for (const [method, headers, status, text, length] of [
    ["GET", { "if-none-match": `"other", W/${etag}`, range }, 304, "", null],
    ["HEAD", { "if-none-match": "*" }, 304, "", null],
    ["GET", { "if-none-match": '"other"' }, 200, "0123456789", "10"],
    ["GET", { range, "if-range": etag }, 206, "23", "2"],
    ["GET", { range, "if-range": `W/${etag}` }, 200, "0123456789", "10"],
    ["GET", { range: "bytes=99-", "if-range": '"other"' }, 200, "0123456789", "10"],
    ["HEAD", { range }, 200, "", "10"],
    ["HEAD", { range: "bytes=99-" }, 200, "", "10"],
  ]) {
    const answer = await fetch(url, { method, headers });
    const seen = ["content-length", "etag"].map((name) => answer.headers.get(name));
    expect([answer.status, await answer.text(), ...seen]).toEqual([status, text, length, etag]);
  }

  const { get, head } = (await server.call("GET /openapi.json")).body.paths["/media/{name}"];
  expect([get.operationId, head.operationId]).toEqual(["getMedia", "headMedia"]);
  expect(get.responses[206].content["*/*"].schema).toEqual({ type: "string", format: "binary" });
  expect([get.responses[304].content, head.responses[200].content]).toEqual([undefined, undefined]);
});
