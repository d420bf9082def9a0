import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { folder } from "#test/folder";
import { lacks } from "#test/programs";
import { measure } from "./measure.js";

const PICTURE = "-f lavfi -i testsrc2=size=162x90:duration=1.2";
const SOUND = "-f lavfi -i sine=duration=1.5";
const STILL = `${PICTURE} -frames:v 1`;
const COVER = `${SOUND} -f lavfi -i color=size=64x64:duration=0.04 -map 0 -map 1 -c:v png -disposition:v attached_pic`;

const measured = (bytes) =>
  measure(bytes.length, async (length, offset) => bytes.subarray(offset, offset + length));

describe.skipIf(lacks("ffmpeg", "ffprobe"))("agrees with ffprobe", () => {
  test.each([
    ["a.mp4", `${PICTURE} ${SOUND}`, "video", "video/mp4"],
    ["a.webm", `${PICTURE} ${SOUND}`, "video", "video/webm"],
    ["a.mov", PICTURE, "video", "video/quicktime"],
    ["a.mp3", SOUND, "audio", "audio/mpeg"],
    ["cover.mp3", COVER, "audio", "audio/mpeg"],
    ["a.wav", SOUND, "audio", "audio/wav"],
    ["sound.webm", SOUND, "audio", "audio/webm"],
    ["a.png", STILL, "image", "image/png"],
    ["a.jpg", STILL, "image", "image/jpeg"],
    ["a.webp", STILL, "image", "image/webp"],
    ["lossless.webp", `${STILL} -lossless 1`, "image", "image/webp"],
    ["a.gif", PICTURE, "image", "image/gif"],
  ])("on %s", async (name, inputs, type, content_type) => {
    const cwd = folder();
    const run = (program, line) =>
      execFileSync(program, `-v error ${line} ${name}`.split(" "), { cwd });
    run("ffmpeg", inputs);
    const { format, streams } = JSON.parse(run("ffprobe", "-of json -show_format -show_streams"));
    const { width = null, height = null } = type === "audio" ? {} : streams[0];
    const result = await measured(readFileSync(`${cwd}/${name}`));
    expect(result).toMatchObject({ type, content_type, width, height });
    if (type === "image") expect(result.duration_ms).toBeNull();
    else expect(Math.abs(result.duration_ms - format.duration * 1000)).toBeLessThanOrEqual(1);
  });

  test("and takes an animated WebP, which ffprobe cannot read, for an image", async () => {
    const cwd = folder();
    execFileSync("ffmpeg", `-v error ${PICTURE} a.webp`.split(" "), { cwd });
    const expected = { type: "image", width: 162, height: 90, duration_ms: null };
    expect(await measured(readFileSync(`${cwd}/a.webp`))).toMatchObject(expected);
  });
});

test.each([
  "",
  "<svg/>",
  "BMI,age\n22,30\n".repeat(9),
  "GIFT list",
  "The free lunch is over",
  "\0\0\0\x18ftypmp42 and then junk",
])("%j is a plain file", async (text) => {
  expect(await measured(Buffer.from(text))).toMatchObject({
    type: "file",
    content_type: null,
    width: null,
    duration_ms: null,
  });
});
