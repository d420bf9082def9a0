import { describe, expect, test } from "vitest";
import { PHONE, usePlayground } from "#test/playground";
import { lacks } from "#test/programs";
import { newRun, REPORT } from "#test/runs";
import { bearer } from "#test/server";

describe.skipIf(lacks("chromium"))("the playground's key", () => {
  const { open, server } = usePlayground({ env: { FACTGATE_API_KEYS: "a:first,b:second" } });

  test("it is asked for, shown to be in use, changed and forgotten", async () => {
    const run = await newRun(server, REPORT, bearer("first"));
    const { page, press, shows, useKey, overflowsSideways } = await open("#runs", PHONE);
    await shows("#key-reason", "needs an API key");
    expect(await overflowsSideways()).toBe(false);
    await useKey("first");
    await shows("#receipts", run.id);
    await page.reload();
    await shows("#key-in-use:visible", "API key in use");

    await press("Change");
    await useKey("second");
    await shows("#runs-status", "A key sees only its own runs");
    await page.goto(`${server.url}/#runs/${run.id}`);
    await shows(".linked", "It may belong to another key");
    await press("Forget");
    await shows("#key-reason", "needs an API key");
    expect(await page.evaluate(() => Object.values(sessionStorage))).toEqual([]);
  });

  test("an error for want of a key is in plain words, and goes with the right key", async () => {
    const { page, press, shows, useKey } = await open("#contract");
    await press("Draft from the sample");
    await shows("#contract-editor", "needs an API key");
    await page.getByRole("link", { name: "Schema" }).click();
    await press("Rewrite as strict");
    await page.getByRole("link", { name: "Runs" }).click();
    await useKey("wrong");
    await shows("#runs-status", "refused that key");
    await useKey("second");
    await shows("#runs-status", "examples");
    for (const [name, ready] of [
      ["Contract", "The model sees"],
      ["Schema", "The schema"],
    ]) {
      await page.getByRole("link", { name }).click();
      await shows("main", ready);
      expect(await page.locator("main").innerText()).not.toContain("API key");
    }
  });

  test("a run's token, or a wrong key, does not lock the tab", async () => {
    const { agent } = await newRun(server, REPORT, bearer("first"));
    const { shows, useKey } = await open("#contract");
    for (const [key, reason] of [
      [agent.token, "A run's token cannot be used here"],
      ["wrong", "refused that key"],
      ["ключ", "only ASCII"],
    ]) {
      await useKey(key);
      await shows("#key-reason", reason);
    }
    await useKey("first");
    await shows("#summary", "On hold");
  });
});
