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
    await shows("#runs-status", "no runs yet");
    await press("Forget");
    await shows("#key-reason", "needs an API key");
    expect(await page.evaluate(() => Object.values(sessionStorage))).toEqual([]);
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
