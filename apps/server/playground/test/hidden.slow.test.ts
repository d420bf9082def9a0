import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parsePolicy } from "@factgate/contract-dsl/policy";
import { describe, expect, test } from "vitest";
import { MARKUP, PHONE, usePlayground } from "#test/playground";
import { lacks } from "#test/programs";

const TEXT = "Your text";

describe.skipIf(lacks("chromium"))("the playground's view of what is hidden", () => {
  const { open, server } = usePlayground();
  const reasonsOn = (page) =>
    page.locator("#seen mark").evaluateAll((marks) => marks.map((mark) => mark.dataset.reason));

  test("it comes first, fits a phone, and its examples show each reason", async () => {
    const { page, shows, overflowsSideways } = await open("", PHONE);
    await shows("#seen", "help@example.com");
    expect(new Set(await reasonsOn(page))).toEqual(
      new Set(["person", "shape", "policy", "label", "known"]),
    );
    expect(await overflowsSideways()).toBe(false);
    for (const [label, seen, hidden] of [
      ["Settings and a log", "DB_PASSWORD=[secret~", "maple-Comet-77"],
      ["A table of staff", "Sales,[bonus~", "Lindqvist"],
    ]) {
      await page.getByLabel("Example").selectOption({ label });
      await shows("#seen", seen);
      await shows("#text-editor", hidden);
      expect(await page.locator("#seen").innerText()).not.toContain(hidden);
    }
  });

  test("a file keeps its line ends, and each value is marked on both sides", async () => {
    const { page, shows, downloaded } = await open();
    const buffer = Buffer.from(
      `\uFEFF😀 ${MARKUP}\r\n\r\nada@example.com\r\nPASSWORD=not-real-42\r\n`,
    );
    const file = { name: "a.txt", mimeType: "text/plain", buffer };
    await page.locator("#text-editor input[type=file]").setInputFiles(file);
    await shows("#hidden-status", "2 values hidden");
    const values = await page.locator("#text-editor .hidden-value").allInnerTexts();
    expect(values).toEqual(["ada@example.com", "not-real-42"]);
    const [email, secret] = await page.locator("#seen mark").allInnerTexts();
    expect([email, secret].join()).toMatch(/^\[email~\w+\],\[secret~\w+\]$/);
    const { text } = await downloaded("seen");
    expect(text).toBe(`😀 ${MARKUP}\r\n\r\n${email}\r\nPASSWORD=${secret}\r\n`);
  });

  test("a policy is optional, is marked where it is wrong, and is downloaded", async () => {
    const { paste, shows, markedLines, downloaded } = await open();
    await paste(TEXT, "The heron flies.");
    await paste("Policy", "");
    await shows("#hidden-status", "Nothing was found");
    await paste("Policy", "people: true\nlearn: [.env]");
    await shows("#policy-messages", "it would read the server's files");
    expect(await markedLines()).toEqual(["learn: [.env]"]);
    await paste("Policy", "hide: [{ kind: bird, values: [heron] }]");
    await shows("#seen", "The [bird~");
    expect(await markedLines()).toEqual([]);
    const { name, text } = await downloaded("policy");
    expect([name, parsePolicy(text).hide[0].kind]).toEqual(["policy.yaml", "bird"]);
  });

  test("a file that is too large only once it is written as JSON is refused in plain words", async () => {
    const { page, shows } = await open();
    const buffer = Buffer.from(`${"\x1b".repeat(999)}\n`.repeat(3000));
    const file = { name: "colours.log", mimeType: "text/plain", buffer };
    await page.locator("#text-editor input[type=file]").setInputFiles(file);
    await shows("#hidden-status", "This is more than the server takes.");
  });

  test("a pattern that never ends is stopped, and the server answers meanwhile", async () => {
    const policy = "hide: [{ kind: x, pattern: '(a|a)+b' }]";
    const slow = server.call("POST /playground/scan", { text: "a".repeat(60), policy });
    expect((await server.call("GET /readyz")).status).toBe(200);
    expect((await slow).body.error.code).toBe("too_costly");
  });

  test("the server neither stores nor logs a text or a policy", async () => {
    const text = "PASSWORD=unrepeatable-42";
    for (const [policy, status] of [
      ["keep: [unrepeatable]", 200],
      ["keep: [unrepeatable", 422],
    ]) {
      expect((await server.call("POST /playground/scan", { text, policy })).status).toBe(status);
    }
    const stored = readdirSync(server.cwd, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => readFileSync(join(parentPath, name), "latin1"));
    expect(stored).not.toEqual([]);
    expect(server.log()).not.toBe("");
    expect([...stored, server.log()].join()).not.toContain("unrepeatable");
  });
});
