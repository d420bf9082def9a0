import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folder } from "#test/folder";
import { eventually } from "#test/http";
import { connectToBrowser } from "#test/playground";
import { lacks } from "#test/programs";
import { newRun } from "#test/runs";
import { startServer } from "#test/server";

test.skipIf(lacks("chromium", "ffmpeg"))(
  "video and audio play, and scripts do not run",
  async () => {
    const server = await startServer();
    const run = await newRun(server, {});
    const upload = async (bytes) => (await run.post(server, "files", bytes)).body.url;
    const browser = await connectToBrowser();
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
