import { rmSync } from "node:fs";
import { text as textOf } from "node:stream/consumers";
import { afterAll, beforeAll, expect, inject, onTestFinished } from "vitest";
import { lastingFolder } from "./folder.js";
import { eventually, freePort, untilOk } from "./http.js";
import { start } from "./programs.js";
import { callerOf, SERVER } from "./server.js";
import { chromium } from "./shared-browser.js";

/** Put this in any input. Each test ends by checking that it did not become an element. */
export const MARKUP = "<img src=x onerror=alert(1)>";

export const PHONE = { viewport: { width: 390, height: 800 } };

/**
 * One server for the tests of a `describe`. `open` gives a tab with storage of its
 * own, and takes Playwright's options.
 */
export function usePlayground({ args = [], env = {}, files = {} } = {}) {
  const server = {};
  let browser: Awaited<ReturnType<typeof connectToBrowser>>;
  let child: ReturnType<typeof start>;

  beforeAll(async () => {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const cwd = lastingFolder(files);
    Object.assign(server, { url, cwd, call: callerOf(url) });
    const options = { cwd, env: { PATH: process.env.PATH, ...env }, stdio: "pipe" };
    child = start(process.execPath, [SERVER, "--port", `${port}`, ...args], options);
    let log = "";
    for (const stream of [child.child.stdout, child.child.stderr]) {
      stream.on("data", (chunk) => {
        log += chunk;
      });
    }
    server.log = () => log;
    [browser] = await Promise.all([connectToBrowser(), untilOk(`${url}/readyz`)]);
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), child?.stop()]);
    rmSync(server.cwd, { recursive: true, force: true });
  });

  async function open(hash = "", options = {}) {
    const { url } = server;
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ permissions, ...options });
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
    onTestFinished(async () => {
      const injected = await page.locator('img[src="x"]').count();
      await context.close();
      expect([faults, injected]).toEqual([[], 0]);
    });
    await page.goto(`${url}/${hash}`);
    return userOf(page);
  }

  return { server, open };
}

/** The browser that all tests share. `close` ends only the tabs of this connection. */
export const connectToBrowser = () => chromium.connect(inject("browserUrl"));

/** What a person does on the page. Buttons are pressed by keyboard. */
function userOf(page) {
  const press = (name) => page.getByRole("button", { name, exact: true }).press("Enter");
  const editor = (name) => page.getByRole("textbox", { name, exact: true });
  return {
    page,
    press,
    editor,
    /** Replaces all that an editor holds. */
    async paste(name, text) {
      await editor(name).press("ControlOrMeta+a");
      await (text ? page.keyboard.insertText(text) : page.keyboard.press("Delete"));
    },
    /** The text that is underlined, and the lines that it stands on. */
    marks: () => page.locator(".cm-lintRange:visible").allInnerTexts(),
    markedLines: () => page.locator(".cm-line:has(.cm-lintRange):visible").allInnerTexts(),
    /** Holds back the answer to the next such request. `release` lets it through. */
    async delay(path) {
      let release = () => {};
      const released = new Promise((resolve) => {
        release = resolve;
      });
      const held = async (route) => {
        const response = await route.fetch();
        await released;
        await route.fulfill({ response });
      };
      await page.route(`**/${path}`, held, { times: 1 });
      return { asked: page.waitForRequest(`**/${path}`), release };
    },
    shows: (selector, text) =>
      eventually(async () => expect(await page.locator(selector).innerText()).toContain(text)),
    async useKey(key) {
      await page.getByLabel("API key").fill(key);
      await page.keyboard.press("Enter");
    },
    async copied(name) {
      await press(`Copy ${name}`);
      return page.evaluate(() => navigator.clipboard.readText());
    },
    async downloaded(name) {
      const [file] = await Promise.all([page.waitForEvent("download"), press(`Download ${name}`)]);
      return { name: file.suggestedFilename(), text: await textOf(await file.createReadStream()) };
    },
    overflowsSideways: () => page.evaluate(() => document.documentElement.scrollWidth > innerWidth),
  };
}
