import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { eventually } from "#test/http";
import { MARKUP, PHONE, usePlayground } from "#test/playground";
import { lacks } from "#test/programs";
import { formatFile, newNote, newRun, REPORT } from "#test/runs";
import { media } from "#test/schemas";

const CLIP = "-v error -f lavfi -i testsrc2=duration=2:size=64x36 -f webm -".split(" ");

describe.skipIf(lacks("chromium"))("the playground's runs", () => {
  const { open, server } = usePlayground({
    args: ["--formats", "formats"],
    files: { "formats/format__f.md": formatFile("seen_in: { order: orders.get }") },
  });
  const rowOf = (page, { id }) => page.locator("details", { hasText: id });

  test("all can be reached and filtered, and each has an address", async () => {
    const oldest = await newNote(server);
    await oldest.post(server, "cancel");
    for (let count = 0; count < 24; count++) await newRun(server);

    const { page, press, shows } = await open("#runs");
    await shows("#runs-status", "The newest 20 runs. There are older ones.");
    await press("Show older runs");
    await rowOf(page, oldest).locator("summary").click();
    const address = new URL(page.url()).hash;
    expect(address).toBe(`#runs/${oldest.id}`);

    await page.getByLabel("Format").selectOption("f");
    await page.getByLabel("Status").selectOption("failed");
    await page.reload();
    await shows("#runs-status", "1 run, newest first");
    await shows("#receipts", oldest.id);
    await page.getByLabel("Status").selectOption("running");
    await shows("#runs-status", "No run passes this filter");

    const linked = await open(address);
    await linked.shows("#linked-run", "run_cancelled");
    await linked.press("Show older runs");
    await linked.shows("#receipts details[open]", "run_cancelled");
    expect(await rowOf(linked.page, oldest).count()).toBe(1);

    await (await open(`#runs/run_${"0".repeat(32)}`)).shows(".linked", "does not have");
  });

  test.skipIf(lacks("ffmpeg"))("a run updates by itself, and its video plays on", async () => {
    const run = await newRun(server);
    const name = encodeURIComponent(MARKUP);
    const { body: file } = await run.post(
      server,
      `files?file_name=${name}`,
      execFileSync("ffmpeg", CLIP),
    );
    const { page, shows } = await open(`#runs/${run.id}`);
    const video = await rowOf(page, run).locator("video").elementHandle();
    await video.evaluate((player) => Object.assign(player, { muted: true, loop: true }).play());

    await run.post(server, "output", { title: "Done", file });
    await run.post(server, "finish");
    await shows("details[open]", '"title": "Done"');
    await shows("details[open] strong", "completed");
    expect(await video.evaluate((player) => player.isConnected && !player.paused)).toBe(true);
  });

  test("a link to the last run of the list brings its content into view", async () => {
    const run = await newRun(server);
    for (let count = 0; count < 19; count++) await newRun(server);
    const { page, shows } = await open(`#runs/${run.id}`);
    await shows("#receipts details[open]", "Files");
    const { y, height } = await rowOf(page, run).boundingBox();
    expect(y).toBeGreaterThanOrEqual(0);
    expect(y + height).toBeLessThanOrEqual(page.viewportSize().height);
  });

  test("a server that hangs is warned of, until it answers again", async () => {
    const run = await newRun(server);
    const { page, shows } = await open();
    await page.clock.install();
    await page.getByRole("link", { name: "Runs" }).click();
    await shows("#receipts", run.id);
    await page.route("**/v1/runs?*", () => {});
    await eventually(async () => {
      await page.clock.fastForward(9000);
      expect(await page.locator("#runs-following").innerText()).toContain("has not answered");
    });
    await page.unrouteAll();
    await page.clock.fastForward(9000);
    await eventually(async () =>
      expect(await page.locator("#runs-following").innerText()).toBe(""),
    );
  });

  test("a failed refresh keeps the list", async () => {
    const run = await newRun(server);
    const { page, press, shows } = await open("#runs");
    await shows("#receipts", run.id);
    await page.route("**/v1/runs?*", (route) => route.abort());
    await press("Refresh");
    await shows("#runs-status", "This list is out of date.");
    await shows("#receipts", run.id);
  });

  test("a row shows its metadata, its error line by line, and a hosted file's own URL", async () => {
    const run = await newRun(server, { ...REPORT, metadata: { ticket: MARKUP } });
    const hosted = media("image", `media/${"a".repeat(40)}.png`);
    await run.post(server, "artifacts", hosted);
    await run.post(server, "output", { title: "t", file: media("video", "invented") });
    await run.post(server, "finish", { error: `No disk\n  at render\n${MARKUP}` });

    const { page, shows, downloaded, overflowsSideways } = await open(`#runs/${run.id}`, PHONE);
    await shows("details[open] summary", `ticket: ${MARKUP}`);
    await shows(".run-error", `No disk\n  at render\n${MARKUP}`);
    await shows("figure", "At media.example.com");
    expect(await page.locator("figure a").getAttribute("href")).toBe(hosted.url);
    expect(JSON.parse((await downloaded("receipt")).text)).toEqual(await run.read(server));
    expect(await overflowsSideways()).toBe(false);
  });

  test("a refused output names what was invented", async () => {
    const run = await newRun(server);
    const { shows } = await open(`#runs/${run.id}`);
    await run.post(server, "output", { title: "t", file: media("video", "invented") });
    await run.post(server, "finish");
    await shows(".run-error", "invented is not a file of this run");
  });

  test("a grounded output says where each value came from", async () => {
    const run = await newNote(server);
    await run.post(server, "evidence", { source: "orders.get", data: { id: "A-1042" } });
    await run.post(server, "output", { order: "A-1042" });
    await run.post(server, "finish");
    const { page } = await open(`#runs/${run.id}`);
    await eventually(async () =>
      expect(await rowOf(page, run).innerText()).toMatch(
        /order came from the reply of orders\.get, at id/,
      ),
    );
  });
});
