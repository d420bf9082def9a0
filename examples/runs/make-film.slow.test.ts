import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { factgate } from "#test/cli";
import { lacks } from "#test/programs";
import { startServer } from "#test/server";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

async function film(way) {
  const { url } = await startServer({ args: ["--formats", here("../formats")] });
  const flags = ["--server", url, "--format", "film", "--output", "json"];
  return factgate(["run", ...flags, "--", process.execPath, here("make-film.js"), way]);
}

describe.skipIf(lacks("ffmpeg"))("the film", () => {
  test("is completed, with measured durations", async () => {
    const { status, json } = await film("honest");
    const { output, primary_output_url } = json();
    expect([status, json().status, primary_output_url]).toEqual([0, "completed", output.final.url]);
    const clips = [...output.scenes.map(({ clip }) => clip), output.final];
    expect(clips.map(({ duration_ms }) => duration_ms)).toEqual([1000, 2000, 3000]);
  });

  test.each([
    ["scene", { violations: [{ rule: "whole_is_a_part" }] }],
    ["invented", { rejected_urls: ["https://media.example.com/directors-cut.webm"] }],
  ])("is refused with %s as its final cut, and keeps its media", async (way, details) => {
    const { status, json } = await film(way);
    expect(json()).toMatchObject({ status: "failed", output: null, output_error: { details } });
    expect([status, json().artifacts.length]).toEqual([1, 3]);
  });
});
