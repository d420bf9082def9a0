import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { contractFile } from "#test/documents";
import { eventually } from "#test/http";
import { lacks } from "#test/programs";
import { newRun } from "#test/runs";
import { media } from "#test/schemas";
import { startServer } from "#test/server";

const MARKUP = "<img src=x onerror=alert(1)>";

async function open(server, hash = "", options = {}) {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], {
    encoding: "utf8",
  }).trim();
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-background-networking"],
  });
  const page = await browser.newPage(options);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "request",
    (request) => request.url().startsWith(server.url) || faults.push(request.url()),
  );
  onTestFinished(async () => {
    const injected = await page.locator('img[src="x"]').count();
    await browser.close();
    expect([faults, injected]).toEqual([[], 0]);
  });
  await page.goto(`${server.url}/${hash}`);
  return {
    page,
    shows: (selector, text) =>
      eventually(async () => expect(await page.locator(selector).innerText()).toContain(text)),
    async type(label, text) {
      await page.getByRole("textbox", { name: label, exact: true }).focus();
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.insertText(text);
    },
    markedLines: () => page.locator(".cm-line:has(.cm-lintRange-error):visible").allInnerTexts(),
  };
}

describe.skipIf(lacks("chromium"))("the playground", () => {
  test("facts follow the contract, a mistake is marked on its line, and a draft mends it", async () => {
    const { page, shows, type, markedLines } = await open(await startServer());
    await shows("#projection", "On hold, 1 out of stock");
    await shows("#projection", "metadata.session_token was dropped");

    await type("Sample reply", '{\n"a": tru,\n"b": 1\n}');
    await shows("#contract-status", "See line 2");

    await type("Sample reply", `\uFEFF{"id": 12345678901234567890, "note": "${MARKUP}"}`);
    await type(
      "Contract",
      contractFile(`include: [{source: id}, {source: note, label: "${MARKUP}"}]`),
    );
    await shows("#projection", `{"id":"12345678901234567890","${MARKUP}":"${MARKUP}"}`);

    await type("Contract", contractFile("title: A\nincludes: []"));
    await shows("#contract-status", "Did you mean include?");
    expect(await markedLines()).toEqual(["includes: []"]);

    await page.getByRole("button", { name: "Draft from the sample" }).press("Enter");
    await shows("#contract-status", "smaller");
    await shows("#contract-editor", "source: note");
    expect(await markedLines()).toEqual([]);
  });

  test("a schema's violations are marked at their place, and it is rewritten", async () => {
    const { page, shows, type, markedLines } = await open(await startServer(), "#schema");
    await shows("#schema-status", "violations");
    await type(
      "Schema",
      '{"type":"object","additionalProperties":false,"required":["a/b"],"properties":{"a/b":{"anyOf":[\n{"type":"null"},\n{"type":"array"}\n]}}}',
    );
    await shows("#schema-status", "1 violation");
    expect(await markedLines()).toEqual(['{"type":"array"}']);
    await page.getByRole("button", { name: "Rewrite as strict" }).click();
    await shows("#rewritten", '"items"');
    expect(await markedLines()).toHaveLength(1);
    await type(
      "Schema",
      '{"name":"a","input_schema":{"type":"object","required":["b","c"],"additionalProperties":false,"properties":{\n"b":{},\n"c":{}\n}}}',
    );
    await shows("#schema-status", "2 violations");
    expect(await markedLines()).toEqual(['"b":{},', '"c":{}']);
  });

  test.skipIf(lacks("ffmpeg"))("a receipt opens with its reason, and its media plays", async () => {
    const server = await startServer();
    const run = await newRun(server);
    const clip = execFileSync(
      "ffmpeg",
      "-v error -f lavfi -i testsrc2=duration=1 -f webm -".split(" "),
    );
    await run.post(server, `files?file_name=${encodeURIComponent(MARKUP)}`, clip);
    await run.post(server, "artifacts", media("image", "elsewhere.png"));
    await run.post(server, "output", { title: "t", file: media("video", "invented") });
    await run.post(server, "finish");
    await newRun(server);

    const { page, shows } = await open(server, "#runs");
    await page.locator("summary", { hasText: run.id }).press("Enter");
    await shows("#receipts", "invented is not a file of this run");
    await shows("#receipts", MARKUP);
    await page.locator("video").evaluate((video) => video.play());
    await eventually(async () =>
      expect(await page.locator("video").evaluate((video) => video.ended)).toBe(true),
    );
  });

  test("it asks for a key when one is needed, fits a narrow window and lets Tab through", async () => {
    const server = await startServer({ env: { FACTGATE_API_KEYS: "a:k" } });
    const { page, shows } = await open(server, "", {
      viewport: { width: 360, height: 700 },
      colorScheme: "dark",
    });
    await page.getByLabel("API key").fill("k");
    await page.keyboard.press("Enter");
    await shows("#projection", "On hold");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await page.getByRole("textbox", { name: "Sample reply" }).press("Tab");
    expect(await page.evaluate(() => document.activeElement.id)).toBe("draft");
  });
});
