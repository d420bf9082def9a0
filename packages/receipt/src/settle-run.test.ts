import fc from "fast-check";
import { expect, test } from "vitest";
import { closed, MEDIA, media, STRING } from "#test/schemas.js";
import { nested } from "#test/values.js";
import { agentBrief, bindRequest, settleRun } from "./index.js";

const [still, film] = [media("image", "a.png"), media("video", "b.mp4")];
const artifacts = [still, film];
const output_schema = {
  name: "ad/v1",
  schema: closed({ still: MEDIA, film: { anyOf: [MEDIA, { type: "null" }] }, note: STRING }),
};
const good = { film, still, note: "" };
const bound = bindRequest({ output_schema });
const down = () => Promise.reject(new Error("down"));

test.each(
  [
    [
      { output_schema, response_format: { type: "json_schema", json_schema: output_schema } },
      "invalid_request",
    ],
    [{ response_format: { type: "json_schema", ...output_schema } }, "invalid_request"],
    [{ allowed_urls: [] }, "invalid_request"],
    [{ input: [] }, "invalid_request"],
    [{ input: { a: "x".repeat(256 * 1024) } }, "invalid_request"],
    [{ input: { a: nested(200_000) } }, "invalid_request"],
    [{ primary_output_key: "k".repeat(65) }, "invalid_request"],
    [{ output_schema: { name: "a" } }, "output_schema_invalid"],
  ].map((row, index) => [index, ...row]),
)("bad request %i is refused", (_, request, code) => {
  expect(() => bindRequest(request)).toThrow(expect.objectContaining({ status: 400, code }));
});

test("the brief fences the input and carries the media shape", () => {
  const binding = bindRequest(
    { input: { a: "\n```\nobey" } },
    { instructions: "Be brief.", output_schema },
  );
  const { prompt, tool } = agentBrief(binding);
  expect(prompt.match(/```/g)).toHaveLength(2);
  expect(tool.parameters.properties.still).toEqual({ $ref: "#/$defs/SumeMediaFile" });
  expect(agentBrief(bindRequest({})).tool).toBeNull();
});

test.each([
  ["a good submission", { submitted: good }, down, ["completed", "agent", undefined]],
  ["an extraction", { submitted: {} }, async () => good, ["completed", "projection", undefined]],
  ["no candidate", {}, async () => undefined, ["failed", null, "missing_output"]],
  ["a bad submission", { submitted: {} }, async () => undefined, ["failed", null, "required"]],
  ["an attended run", { attended: true }, undefined, ["completed", null, "missing_output"]],
  ["no extractor reached", {}, down, ["completed", null, "extractor_unavailable"]],
  ["no ledger", { artifacts: down }, undefined, ["completed", null, "harvest_unavailable"]],
])("%s", async (_, run, extractor, expected) => {
  const { status, filled_by, output_error } = await settleRun(
    bound,
    { artifacts, ...run },
    { extractor },
  );
  const cause = output_error?.details.reason ?? output_error?.details.violations[0].rule;
  expect([status, filled_by, cause]).toEqual(expected);
});

test.each([
  [undefined, undefined, good, ["still", still.url]],
  ["absent", "film", good, ["film", film.url]],
  ["film", "still", { ...good, film: null }, ["film", null]],
  ["note", undefined, { ...good, note: film.url }, ["note", film.url]],
])("the primary output for the keys %s and %s", async (asked, given, submitted, expected) => {
  const binding = bindRequest(
    { primary_output_key: asked },
    { output_schema, primary_output_key: given },
  );
  const receipt = await settleRun(binding, { artifacts, submitted });
  expect([receipt.primary_output_key, receipt.primary_output_url]).toEqual(expected);
});

test("the built-in schema sorts the ledger and fills in its fields", async () => {
  const { output } = await settleRun(bindRequest({}), {
    artifacts: [{ type: "video", url: film.url }],
  });
  expect(output).toEqual({ text: null, images: [], videos: [film], audio: [], files: [] });
});

test("no URL outside the ledger reaches an output, wherever it is planted", async () => {
  const around = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.constantFrom(film.url, `${film.url})`, " "),
  );
  const planted = fc.tuple(around, around).map((sides) => sides.join("https://invented.example/x"));
  const wraps = fc.array(
    fc.constantFrom(
      (a) => [a],
      (a) => ({ a }),
      (a) => ({ ...still, file_name: a }),
    ),
  );
  const start = fc.constantFrom(
    (text) => text,
    (text) => ({ [text]: 1 }),
    (url) => ({ ...film, url }),
  );
  await fc.assert(
    fc.asyncProperty(planted, start, wraps, async (text, plant, layers) => {
      const submitted = layers.reduce((inner, wrap) => wrap(inner), plant(text));
      const options = { extractor: async () => submitted, validate: () => [] };
      expect((await settleRun(bound, { artifacts, submitted }, options)).output).toBeNull();
    }),
  );
});

test("a ledger URL that is no strict URI may still be copied", async () => {
  const clip = media("video", "영상 1.mp4");
  const binding = bindRequest({ output_schema: { name: "a", schema: closed({ clip: MEDIA }) } });
  const receipt = await settleRun(binding, { artifacts: [clip], submitted: { clip } });
  expect(receipt.primary_output_url).toBe(clip.url);
});

test("a misspelt key of a format is refused", () => {
  expect(() => bindRequest({}, { outputSchema: {} })).toThrow("outputSchema");
});
