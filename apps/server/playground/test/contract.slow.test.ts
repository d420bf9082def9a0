import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { loadContracts } from "@factgate/contract-dsl";
import { describe, expect, test } from "vitest";
import { contractFile } from "#test/documents";
import { folder } from "#test/folder";
import { MARKUP, PHONE, usePlayground } from "#test/playground";
import { lacks } from "#test/programs";

const COMMAND = fileURLToPath(new URL("../../../cli/bin/factgate.js", import.meta.url));
const SAMPLE = "Sample reply";
const DRAFT = "Draft from the sample";

describe.skipIf(lacks("chromium"))("the playground's contract view", () => {
  const { open } = usePlayground();

  test("values and labels stay as they were typed, and the size is that of the prompt", async () => {
    const { paste, shows, copied } = await open("#contract");
    await paste(SAMPLE, `\uFEFF{"id": 12345678901234567890, "note": "é${MARKUP}"}`);
    await paste("Contract", contractFile(`include: [id, {source: note, label: "${MARKUP}"}]`));
    await shows("#display", `"${MARKUP}": "é${MARKUP}"`);
    await shows("#facts", "12345678901234567890");
    const size = Buffer.byteLength((await copied("prompt")).trimEnd());
    await shows("#contract-status.good", `The model sees ${size} bytes`);
  });

  test.each([
    ["a misspelt path", "include:\n  - id\n  - source: staus", "warn", "  - source: staus"],
    [
      "a misspelt placeholder",
      'include: [status]\nsummary:\n  template: "{staus}"',
      "warn",
      '  template: "{staus}"',
    ],
    [
      "drift",
      "include: [id]\nlists:\n  - path: lines\n    include: [sku]",
      "warn",
      "  - path: lines",
    ],
    ["an unknown key", "title: A\nincludes: []", "bad", "includes: []"],
    ["bad indentation", "include:\n  - source: id\n   label: A", "bad", "   label: A"],
  ])("%s is marked on its line, and the status is not green", async (_, yaml, tone, line) => {
    const { page, paste, shows, markedLines } = await open("#contract");
    await paste("Contract", contractFile(yaml));
    await shows(`#contract-status.${tone}`, tone === "warn" ? "warning" : "1 error");
    expect(await markedLines()).toEqual([line]);
    expect(await page.locator("#contract-messages").innerText()).not.toContain("implicit");
  });

  test.each([
    ["a desktop", {}],
    ["a phone", PHONE],
  ])("on %s, a hundred warnings leave the result in sight", async (_, options) => {
    const { page, paste, shows } = await open("#contract", options);
    const missing = Array.from({ length: 100 }, (_, index) => `gone${index}`);
    await paste("Contract", contractFile(`include: [id, ${missing.join(", ")}]`));
    await shows("#contract-status", "100 warnings");
    await page.getByText("95 more").click();
    const top = async (selector) => (await page.locator(selector).boundingBox()).y;
    expect((await top("#prompt")) - (await top("#contract-messages"))).toBeLessThan(300);
  });

  test("a draft loads from a folder, gives the command's prompt, and can be undone", async () => {
    const { paste, press, shows, copied, downloaded } = await open("#contract");
    const own = await copied("contract");
    const sample = '{"id": "A-1", "email": "ada@example.com", "lines": [{"sku": "L"}]}';
    await paste(SAMPLE, sample);
    await press(DRAFT);
    await shows("#contract-status.good", "The model sees");

    const { name, text } = await downloaded("contract");
    const cwd = folder({ [`contracts/${name}`]: text, "sample.json": sample });
    expect((await loadContracts(`${cwd}/contracts`)).contracts).toMatchObject([
      { schema: "my-tool" },
    ]);
    const flags = `--contract contracts/${name} --sample sample.json --output prompt`.split(" ");
    const printed = execFileSync(process.execPath, [COMMAND, "contract", "preview", ...flags], {
      cwd,
      encoding: "utf8",
    });
    expect(await copied("prompt")).toBe(printed);

    await press("Undo");
    expect(await copied("contract")).toBe(own);
  });

  test("a contract that was drafted over comes back after a second draft, an example and a reload", async () => {
    const { page, paste, press, shows, copied } = await open("#contract");
    const own = contractFile("include: [status]");
    await paste("Contract", own);
    for (const _ of ["once", "twice"]) {
      await Promise.all([page.waitForResponse("**/draft"), press(DRAFT)]);
      await shows("#contract-editor", "Drafted from the sample");
    }
    const draft = await copied("contract");
    await page.getByLabel("Example").selectOption({ label: "Totals: invoices" });
    await press("Back to your work");
    await page.reload();
    await press("Bring back the earlier contract");
    expect(await copied("contract")).toBe(own);
    await press("Bring back the earlier contract");
    expect(await copied("contract")).toBe(draft);
  });

  test("a slip is reported by its cause", async () => {
    const { paste, shows, marks } = await open("#contract");
    await paste(SAMPLE, '\n  "id": 1\n}');
    await shows("#sample-messages", "Line 2:3 An opening { is missing");
    expect(await marks()).toEqual(['"']);
    await paste(SAMPLE, '"a", "b"]');
    await shows("#sample-messages", "An opening [ is missing");

    await paste(SAMPLE, "id,amount\n1,twelve\n2,ten");
    const rows = 'lists: [{ path: "[]", output: rows, include: [id, amount] }]';
    await paste("Contract", contractFile(`parse: { $: csv, "[].amount": number }\n${rows}`));
    await shows("#contract-messages", "The sample has [].amount, but parse could not read it.");
    await paste("Contract", contractFile('include: [id]\nsummary:\ntemplate: "{id}"'));
    await shows("#contract-messages", "Indent it by 2 more spaces");
  });

  test("an example of the manual works as it is pasted", async () => {
    const { paste, shows } = await open("#contract");
    await paste("Contract", 'include: [city]\n--- reply\n{"city": "Oslo"}\n--- view\n{}\n');
    await shows("#facts", '"city": "Oslo"');
    await shows("#contract-status.good", "The model sees");
  });

  test("a text that is pasted with CRLF gives the command's prompt", async () => {
    const { page, editor, paste, shows, downloaded } = await open("#contract");
    const [contract, sample] = [contractFile("schema: log\ntext: true"), "one\r\ntwo\rthree\r\n"];
    await paste("Contract", contract);
    await page.evaluate((text) => navigator.clipboard.writeText(text), sample);
    await editor(SAMPLE).press("ControlOrMeta+a");
    await page.keyboard.press("ControlOrMeta+v");
    await page.reload();
    await shows("#prompt", "three");
    const cwd = folder({ "contract__log.md": contract, "sample.txt": sample });
    const flags = "--contract contract__log.md --sample sample.txt --output prompt".split(" ");
    const args = [COMMAND, "contract", "preview", ...flags];
    const printed = execFileSync(process.execPath, args, { cwd, encoding: "utf8" });
    expect((await downloaded("prompt")).text).toBe(printed);
  });

  test("JSON lines are drafted from as they are", async () => {
    const { paste, press, shows } = await open("#contract");
    await paste(SAMPLE, '{"sku": "first"}\n{"sku": "second"}\n');
    await press(DRAFT);
    await shows("#contract-editor", "parse: jsonl");
    await shows("#facts", '"sku": "second"');
  });

  test("a contract's file name follows its schema, unless the user's file had another", async () => {
    const { page, paste, press, shows, downloaded } = await open("#contract");
    await press(DRAFT);
    await shows("#contract-editor", "contract__my-tool.md");
    await paste("Contract", "");
    await paste("Contract", contractFile('schema: "crm/get.user" # the tool'));
    expect((await downloaded("contract")).name).toBe("contract__crm-get.user.md");

    const buffer = Buffer.from(contractFile("schema: a"));
    const file = { name: "contract__mine.md", mimeType: "text/plain", buffer };
    await page.locator("#contract-editor input[type=file]").setInputFiles(file);
    await shows("#contract-editor", "Opened");
    await paste("Contract", contractFile("schema: b"));
    expect((await downloaded("contract")).name).toBe("contract__mine.md");
  });

  test("a draft overwrites nothing that was typed while it was on its way", async () => {
    const { paste, press, shows, copied, delay } = await open("#contract");
    async function draftWhile(editor, text) {
      const slow = await delay("v1/contracts/draft");
      await press(DRAFT);
      await slow.asked;
      await shows("#contract-editor", "Waiting for the draft");
      await paste(editor, text);
      slow.release();
    }
    await draftWhile(SAMPLE, '{"newer": 1}');
    await shows("#contract-editor", "The sample has changed since");
    await draftWhile("Contract", "typed");
    await shows("#contract-editor", "you have typed since");
    expect(await copied("contract")).toBe("typed");
    await press("Use the draft");
    await shows("#facts", '"newer": 1');
  });
});
