import { expect, test } from "vitest";
import { media, places } from "#test/schemas.js";
import { frozen, nested } from "#test/values.js";
import { gateOutput } from "./index.js";

const [a, b, cut] = ["a", "b", "cut"].map((name) =>
  media("video", `${name}.mp4`, { duration_ms: 1000 }),
);
const [poster, song] = [media("image", "p.png"), media("audio", "s.mp3")];
const HOME = "https://example.com";
const gate = (output) => gateOutput(output, [a, b, cut, poster, song], { allowedUrls: [HOME] });

test.each([
  [`[x](${a.url}), <${b.url}>, **${HOME}**. ${a.url}를 https:// 보세요`, []],
  [`${a.url}.`, [`${a.url}.`]],
  [`see ${HOME}.예시 and HTTP://x/a_(b)).`, [`${HOME}.예시`, "HTTP://x/a_(b)"]],
  [`see ${a.url}?x and ${a.url}?x`, [`${a.url}?x`]],
  [`${a.url}[1] ${a.url}[^2][3]. ${a.url}—and |${a.url}|${b.url}| (${a.url}.[1])`, []],
  [`${a.url}[1]`, []],
  [`|${a.url}|https://x.example/| ${a.url}[1]/x`, ["https://x.example/|", `${a.url}[1]/x`]],
  [`see ${HOME}[1] or ${HOME}—x.example`, [`${HOME}[1]`, `${HOME}—x.example`]],
  [{ "https://key.example": 1 }, ["https://key.example"]],
  [
    [{ ...a, url: "" }, { ...a, url: HOME }, { url: "none" }],
    ["", HOME],
  ],
])("%j rejects %j", (output, urls) => expect(gate(frozen(output)).rejected_urls).toEqual(urls));

const done = (clip) => ({ status: "succeeded", clip });
const scenes = [done(a), done(b)];

test.each([
  [{ scenes, final: cut, still: { ...a, type: "image" } }, []],
  [{ scenes, final: b.url }, ["whole_is_a_part #/final"]],
  [{ scenes, final: done(a) }, ["whole_is_a_part #/final/clip"]],
  [
    { job: { status: "succeeded", one: done(a), two: done(b), final: a } },
    ["whole_is_a_part #/job/final"],
  ],
  [{ scenes: [...scenes, { status: "failed", clip: a }] }, []],
  [{ scenes: [done(a), done(a)], final: a }, []],
  [
    [
      { ...a, duration_ms: 900 },
      { ...a, duration_ms: 1101 },
    ],
    ["duration_mismatch #/1/duration_ms"],
  ],
  [
    [
      { ...a, type: "audio" },
      { ...song, type: "video" },
      { ...song, type: "image" },
    ],
    ["media_type_mismatch #/1/type", "media_type_mismatch #/2/type"],
  ],
])("case %#", (output, expected) =>
  expect(places(gate(frozen(output)).violations)).toEqual(expected),
);

test("refuses an output past its limits", () => {
  const outputs = [nested(128), nested(129), nested(200_000), "가".repeat(1_500_000)];
  expect(outputs.map((output) => gate(output).violations[0]?.rule)).toEqual([
    undefined,
    "max_depth",
    "max_depth",
    "max_size",
  ]);
});

test("a value is read as it will be stored, so a URL object is a URL", () => {
  const [made, invented] = ["https://a.example/1.png", "https://a.example/2.png"];
  const output = { links: [new URL(made), new URL(invented)] };
  expect(gateOutput(output, [{ type: "image", url: made }]).rejected_urls).toEqual([invented]);
});
