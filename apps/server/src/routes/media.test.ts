import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { folder } from "#test/folder";
import { eventually } from "#test/http";
import { lacks } from "#test/programs";
import { newRun } from "#test/runs";
import { startServer } from "#test/server";

async function serve() {
  const server = await startServer();
  const run = await newRun(server, {});
  return { server, upload: async (bytes) => (await run.post(server, "files", bytes)).body.url };
}

test("conditions and ranges are honoured, and documented", async () => {
  const { server, upload } = await serve();
  const url = await upload("0123456789");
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

test.skipIf(lacks("chromium", "ffmpeg"))(
  "video and audio play, and scripts do not run",
  async () => {
    const { upload } = await serve();
    const browser = await chromium.launch({
      executablePath: execFileSync("sh", ["-c", "command -v chromium"], {
        encoding: "utf8",
      }).trim(),
      args: ["--disable-background-networking", "--autoplay-policy=no-user-gesture-required"],
    });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();

    for (const [name, source] of [
      ["film.webm", "testsrc=size=64x64"],
      ["tone.wav", "sine"],
    ]) {
      const file = join(folder(), name);
      execFileSync("ffmpeg", ["-v", "error", "-f", "lavfi", "-i", source, "-t", "1", file]);
      await page.goto(await upload(readFileSync(file)));
      const played = () => page.evaluate(() => document.querySelector("video").currentTime);
      await eventually(async () => expect(await played()).toBeGreaterThan(0));
    }

    const svg = '<svg xmlns="http://www.w3.org/2000/svg"><script>window.ran = true</script></svg>';
    await page.goto(await upload(`<?xml version="1.0"?>${svg}`));
    expect(await page.evaluate(() => [window.origin, "ran" in window])).toEqual(["null", false]);
    const html = await fetch(await upload("<!doctype html><script></script>"));
    expect(html.headers.get("content-security-policy")).toBe("sandbox");
  },
);
