import { describe, expect, test } from "vitest";
import { contractFile } from "#test/documents";
import { eventually } from "#test/http";
import { PHONE, usePlayground } from "#test/playground";
import { lacks } from "#test/programs";

const SAMPLE = "Sample reply";

async function drop(page, selector, name, text) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.dispatchEvent(selector, "drop", { dataTransfer });
}

describe.skipIf(lacks("chromium"))("the playground's editors", () => {
  const { open, server } = usePlayground();

  test("work survives a reload and Back, but does not leave its tab", async () => {
    const { page, paste, shows } = await open("#contract");
    await paste(SAMPLE, '{"status": "mine"}');
    await page.reload();
    await shows("#facts", "mine");
    await page.getByRole("link", { name: "Read the manual" }).click();
    await shows("main h1", "factgate");
    await page.goBack();
    await shows("#facts", "mine");

    const other = await page.context().newPage();
    await other.goto(page.url());
    expect(await other.locator("#sample-editor").innerText()).toContain("ord_1042");
    expect(await page.context().storageState()).toEqual({ cookies: [], origins: [] });
  });

  test("the manual's pages link to each other, and nothing else is served there", async () => {
    for (const path of ["manual", "manual/", "manual/index"]) {
      await (await open(path)).shows("main h1", "factgate");
    }
    const { page } = await open("manual");
    const link = page.locator('main a[href$=".html"]').first();
    const [answer] = await Promise.all([page.waitForResponse("**/*.html"), link.click()]);
    expect(answer.status()).toBe(200);
    expect((await fetch(`${server.url}/manual/policy.html`)).status).toBe(200);
    for (const name of ["nothing.html", "..%2Findex.html", "..%2F..%2Findex.js"]) {
      const missing = await fetch(`${server.url}/manual/${name}`);
      expect([missing.status, await missing.text()]).toEqual([404, expect.stringContaining("<h1")]);
    }
  });

  test("each example gives its result without a warning, and one's own work comes back", async () => {
    const { page, paste, press, shows } = await open("#contract");
    await paste(SAMPLE, '{"status": "mine"}');
    for (const [label, seen] of [
      ["Labels: an order", '"Customer tier":"gold"'],
      ["Hidden values: a customer", '"ship_to":"[address]"'],
      ["Totals: invoices", "1187.65 USD in all"],
      ["Text reply: a CSV export", '"id":"007"'],
      ["Text reply: a build log", "Error: 2 tests failed"],
    ]) {
      await page.getByLabel("Example").selectOption({ label });
      await shows("#prompt", seen);
      await shows("#contract-status.good", "% smaller");
      expect(await page.locator("#prompt").innerText()).not.toContain("@example.com");
    }
    await press("Back to your work");
    await shows("#facts", "mine");
  });

  test("trying out an edit of an example does not cost the work that was set aside", async () => {
    const { page, paste, press, shows } = await open("#contract");
    const choose = (label) => page.getByLabel("Example").selectOption({ label });
    await paste(SAMPLE, '{"status": "mine"}');
    await choose("Hidden values: a customer");
    await paste(SAMPLE, '{"plan": "tried"}');
    await choose("Totals: invoices");
    await page.reload();
    await press("Back to your work");
    await shows("#facts", "tried");
    await press("Back to earlier work");
    await shows("#facts", "mine");
    await press("Back to earlier work");
    await shows("#facts", "tried");
  });

  test("a file that is opened or dropped replaces the input, however it was saved", async () => {
    const { page, press, shows, copied } = await open("#contract");
    async function choose(name, buffer) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Open sample")]);
      await chooser.setFiles({ name, buffer, mimeType: "text/plain" });
    }
    await choose("a.json", Buffer.from('\uFEFF{\r\n"status": "届いた"\r\n}'));
    await shows("#facts", "届いた");
    await choose("wide.json", Buffer.from('\uFEFF{"status": "wide"}', "utf16le"));
    await shows("#sample-editor", "wide.json was not opened. It is not UTF-8");
    expect(await copied("sample")).toBe('{\r\n"status": "届いた"\r\n}');

    const contract = contractFile("include: [{source: status, label: Dropped}]");
    await drop(page, "#contract-editor .cm-content", "contract__mine.md", contract);
    await shows("#display", '"Dropped": "届いた"');
    expect(await copied("contract")).toBe(contract);
  });

  test("work that is too large to be set aside is warned of, also at a reload", async () => {
    const { page, press, shows } = await open("#contract");
    const sample = JSON.stringify(Array(480_000).fill(["a"])).replaceAll("],", "],\r\n");
    await drop(page, "#sample-editor .cm-content", "large.json", sample);
    await shows("#sample-editor", "Opened large.json");
    await page.getByLabel("Example").selectOption({ label: "Totals: invoices" });
    await shows("#contract-view .toolbar", "a reload would lose it");
    await page.locator("h1").click();
    const asked = page.waitForEvent("dialog");
    await page.evaluate(() => void setTimeout(() => location.reload()));
    await (await asked).dismiss();
    await press("Back to your work");
    await page.reload();
    await shows("#sample-editor", "large.json");
  });

  test("at 390 px, a list has a shadow at its edge only while there is more below", async () => {
    const { page, paste, shows } = await open("#contract", PHONE);
    await paste("Contract", contractFile("include: [id, no1, no2, no3, no4, no5, no6]"));
    await shows("#contract-status", "6 warnings");
    const list = page.locator("#contract-messages");
    await list.evaluate((node) => node.scrollIntoView({ block: "center" }));
    const { x, y, height } = await list.boundingBox();
    const patchAt = (top) => page.screenshot({ clip: { x: x + 5, y: top, width: 2, height: 2 } });
    const plain = await patchAt(y + height / 2);
    expect(await patchAt(y + height - 4)).not.toEqual(plain);
    await list.evaluate((node) => node.scrollTo(0, node.scrollHeight));
    expect(await patchAt(y + height - 4)).toEqual(plain);
  });

  test("each result is copied and downloaded by keyboard", async () => {
    const { copied, downloaded, shows } = await open("#contract");
    await shows("#summary", "On hold");
    for (const [name, file, text] of [
      ["prompt", "prompt.txt", "```data"],
      ["summary", "summary.txt", "On hold, 1 out of stock"],
      ["display", "display.json", '"Status": "On hold"'],
      ["facts", "facts.json", '"status": "held"'],
      ["removals", "removals.txt", "metadata.session_token was dropped"],
      ["contract", "contract__shop.order.md", "schema: shop.order"],
    ]) {
      const copy = await copied(name);
      expect(copy).toContain(text);
      expect(await downloaded(name)).toEqual({ name: file, text: copy });
    }
  });

  test("a result says when it is old, and a late answer does not land on newer input", async () => {
    const { page, paste, press, shows, delay } = await open("#contract");
    await shows("#facts", "held");
    const slow = await delay("v1/contracts/preview");
    await paste(SAMPLE, '{"status": "first"}');
    const request = await slow.asked;
    await shows("#contract-status", "Waiting for the server… This result is out of date.");
    await paste(SAMPLE, '{"status": "second"}');
    await shows("#facts", "second");
    slow.release();
    expect(await request.response()).toBeNull();

    await page.route("**/preview", (route) => route.abort(), { times: 1 });
    await paste(SAMPLE, '{"status": "third"}');
    await shows("#contract-status", "Is it still running? This result is out of date.");
    await shows("#facts", "second");
    await press("Try again");
    await shows("#facts", "third");
  });

  test("at 390 px, broken JSON is marked at its character, with a message that leads there", async () => {
    const { page, paste, shows, marks, copied, overflowsSideways } = await open("#contract", PHONE);
    await paste(SAMPLE, '{"a":1,\n"b":[1,2]\n"c":3}');
    await shows("#sample-messages", "Line 2:9 A comma is missing");
    expect(await marks()).toEqual(["]"]);
    const top = async (selector) => (await page.locator(selector).boundingBox()).y;
    expect(await top("#sample-messages")).toBeLessThan(await top("#contract-editor"));
    expect(await overflowsSideways()).toBe(false);

    await page.locator("#sample-messages button").press("Enter");
    await page.keyboard.type("X");
    expect(await copied("sample")).toBe('{"a":1,\n"b":[1,2X]\n"c":3}');
  });

  test("an empty editor asks for input", async () => {
    const { paste, shows } = await open("#contract");
    await paste("Contract", "");
    await shows("#contract-messages", "Paste a contract here");
    await paste(SAMPLE, "");
    await shows("#contract-status.quiet", "Enter a sample");
  });

  test("a log that starts with a bracket is text, and any sample can be read as text", async () => {
    const { page, paste, shows } = await open("#contract");
    await paste("Contract", contractFile("text: true"));
    await paste(SAMPLE, "[10:02:11] started");
    await shows("#facts", "[10:02:11] started");
    await paste(SAMPLE, "{worker 1} started");
    await shows("#contract-status", "not JSON");
    await shows("#sample-messages", "set Read as to Text");
    await page.getByLabel("Read as").selectOption("Text");
    await shows("#facts", "{worker 1} started");
  });

  test("an editor is resized by pointer and by keyboard, is searched, and lets Tab through", async () => {
    const { page, press, editor } = await open("#contract");
    const box = () => page.locator("#sample-editor .cm-editor").boundingBox();
    const before = await box();
    await page.getByRole("separator", { name: "The sample's height" }).press("ArrowDown");
    await page.getByRole("separator", { name: "The sample's width" }).hover();
    await page.mouse.down();
    await page.mouse.move(before.x + before.width - 60, 400);
    await page.mouse.up();
    const after = await box();
    expect(after.height).toBe(before.height + 40);
    expect(after.width).toBeLessThan(before.width - 50);

    await press("Find in sample");
    await page.keyboard.type("Springfield");
    await page.keyboard.press("Enter");
    await eventually(async () =>
      expect(await page.locator(".cm-searchMatch-selected").innerText()).toBe("Springfield"),
    );
    await editor(SAMPLE).press("Tab");
    expect(await page.evaluate(() => document.activeElement.role)).toBe("separator");
  });

  test("Enter indents YAML as a person would", async () => {
    const { page, paste, copied } = await open("#contract");
    await paste("Contract", "");
    await page.keyboard.type("---\ntype: contract\ninclude:\n- source: a\nlabel: A\n- b\n- c\n---");
    expect(await copied("contract")).toBe(
      "---\ntype: contract\ninclude:\n  - source: a\n    label: A\n  - b\n  - c\n---",
    );
  });
});
