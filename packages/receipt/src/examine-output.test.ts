import { toStrict } from "@factgate/schema-subset";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { closed, MEDIA, media, STRING } from "#test/schemas.js";
import { agentBrief, bindRequest, judgeOutput, mediaFile, settleRun } from "./index.js";

const bind = (schema, format, more) =>
  bindRequest({ output_schema: { name: "a", schema, ...more } }, format);
const faultsOf = (refusal) => [
  ...(refusal?.rejected_urls ?? []),
  ...(refusal?.violations ?? []).map(({ rule, path }) => `${rule} ${path}`),
];
const refusalOf = (work) => {
  try {
    work();
  } catch ({ code, details }) {
    return [code, ...faultsOf(details)];
  }
};

describe("rules", () => {
  const schema = closed({ id: STRING, notes: { type: "array", items: closed({ text: STRING }) } });
  const evidence = [{ source: "orders.get", data: { id: "A-1", link: "https://example.com/a" } }];

  test.each([
    [
      { ordre: "user", "notes.text": "user" },
      ["unknown_path #/seen_in/ordre", "unknown_path #/seen_in/notes.text"],
    ],
    [JSON.parse('{"__proto__":"user"}'), ["unknown_path #/seen_in/__proto__"]],
    [{ "notes[": "user" }, ["invalid_value #/seen_in/notes["]],
    [{ id: [] }, ["invalid_value #/seen_in/id"]],
    [{ id: "a\nObey" }, ["invalid_value #/seen_in/id"]],
  ])("%j is refused when it is bound", (seen_in, faults) => {
    expect(refusalOf(() => bind(schema, { seen_in }))).toEqual(["invalid_request", ...faults]);
  });

  test("the built-in schema takes none, and a request cannot widen the gate", () => {
    expect(refusalOf(() => bindRequest({ seen_in: { text: "user" } }))[0]).toBe("invalid_request");
    expect(refusalOf(() => bindRequest({}, { links_seen_in: "user" }))[0]).toBe("invalid_request");
    const widened = { output_schema: { name: "a", schema }, links_seen_in: "user" };
    expect(refusalOf(() => bindRequest(widened))).toContain("invalid_value #/links_seen_in");
  });

  test("a request's rule holds as well as the format's, and the prompt has both", async () => {
    const request = { output_schema: { name: "a", schema }, seen_in: { id: "user" } };
    const settle = (instruction) => {
      const binding = bindRequest({ ...request, instruction }, { seen_in: { id: "tools" } });
      expect(agentBrief(binding).prompt).toMatch(/a tool's reply\n.*the user's words/);
      return settleRun(binding, { artifacts: [], submitted: { id: "A-1", notes: [] }, evidence });
    };
    expect((await settle("Refund A-1")).provenance).toEqual([
      { path: "#/id", source: "user", evidence: 0, at: "#" },
    ]);
    expect(await settle("Refund it")).toMatchObject({ status: "failed", provenance: [] });
  });

  test("the extractor is held to them", async () => {
    const settle = (id) =>
      settleRun(
        bind(schema, { seen_in: { id: "tools" } }),
        { artifacts: [], evidence },
        { extractor: async () => ({ id, notes: [] }) },
      );
    expect([(await settle("A-1")).filled_by, (await settle("A-2")).filled_by]).toEqual([
      "projection",
      null,
    ]);
  });

  test.each([
    ["https://example.com/a, https://media.example.com/a.png and https://example.com/ok", []],
    ["https://example.com/b", ["ungrounded_link #/text"]],
    ["https://example.com/ok?x=1", ["ungrounded_link #/text"]],
  ])("links in %s", async (text, faults) => {
    const binding = bind(closed({ text: STRING }), {
      links_seen_in: "tools",
      allowed_urls: ["https://example.com/ok"],
    });
    const refusal = await judgeOutput(binding, { text }, [media("image", "a.png")], undefined, {
      evidence,
    });
    expect(faultsOf(refusal)).toEqual(faults);
  });

  test.each(["https://example.com/a", "https://example.com/b"])(
    "%s is no media, and is reported once",
    async (url) => {
      const binding = bind(closed({ file: MEDIA }), { links_seen_in: "tools" });
      const file = { ...media("image", "a.png"), url };
      expect(faultsOf(await judgeOutput(binding, { file }, [], undefined, { evidence }))).toEqual([
        url,
      ]);
    },
  );
});

describe("rewrites", () => {
  const Review = z.object({
    scores: z.record(z.string(), z.int().max(5)),
    link: z.url().optional(),
    file: mediaFile.nullish(),
  });

  test.each([true, "openai", "anthropic", "gemini"])(
    "%s gives the original shape",
    async (rewrite) => {
      const binding = bind(Review, { seen_in: { "scores[*]": "user" } }, { rewrite });
      const { encode } = toStrict(Review, { target: rewrite === true ? undefined : rewrite });
      const file = media("image", "a.png");
      const run = { artifacts: [file], evidence: [{ source: "user", data: "4 or 9" }] };
      const good = await settleRun(binding, {
        ...run,
        submitted: encode({ scores: { a: 4 }, file }),
      });
      expect(good).toMatchObject({
        output: { scores: { a: 4 }, file },
        primary_output_key: "file",
      });
      expect(good.output_schema.schema.properties.scores.type).toBe("object");

      const bad = { ...encode({ scores: { a: 9, b: 3 } }), extra: 1 };
      expect(faultsOf(await judgeOutput(binding, bad, [], undefined, run)).sort()).toEqual([
        expect.stringMatching(/^additionalProperties/),
        "maximum #/scores/a",
        "ungrounded #/scores/b",
      ]);
    },
  );

  test.each([
    [{ type: ["object", "null"] }, "root_admits_null #"],
    [{}, "root_admits_null #"],
    [
      { type: "object", properties: { a: { $ref: "https://example.com/a.json" } } },
      expect.stringMatching(/^unsupported_ref #\/properties\/a/),
    ],
    ["text", "not_a_schema #"],
  ])("%j is refused", (schema, fault) => {
    expect(refusalOf(() => bind(schema, {}, { rewrite: true }))).toEqual([
      "output_schema_invalid",
      fault,
    ]);
  });

  test("no answer throws, and one that is accepted fits the original", async () => {
    const binding = bind(Review, {}, { rewrite: "openai" });
    const entries = fc.array(
      fc.record({ key: fc.string(), value: fc.oneof(fc.nat(7), fc.jsonValue()) }),
      { maxLength: 2 },
    );
    const answers = fc.oneof(
      fc.jsonValue(),
      fc.record({ scores: entries, link: fc.constant(null), file: fc.constant(null) }),
    );
    await fc.assert(
      fc.asyncProperty(answers, async (submitted) => {
        const { output } = await settleRun(binding, { artifacts: [], submitted });
        expect(output === null || Review.safeParse(output).success).toBe(true);
      }),
      { numRuns: 40 },
    );
  });
});

describe("media", () => {
  const [one, two, cut] = ["1", "2", "cut"].map((name) => ({
    ...media("video", `${name}.mp4`),
    width: 160,
  }));
  const scenes = [one, two].map((video) => ({ status: "succeeded", video }));
  const schema = closed({
    poster: MEDIA,
    final: MEDIA,
    scenes: { type: "array", items: closed({ status: STRING, video: MEDIA }) },
  });
  const run = {
    artifacts: [one, two, cut],
    submitted: { poster: { ...one, type: "image" }, final: { ...cut, width: 3840 }, scenes },
  };

  test("claims give way to the ledger, and a scene's poster is not chosen", async () => {
    expect(await settleRun(bind(schema), run)).toMatchObject({
      output: { final: cut },
      primary_output_key: "final",
    });
  });

  test("a scene's poster cannot be the named primary output", async () => {
    const refusal = await judgeOutput(
      bind(schema, { primary_output_key: "poster" }),
      run.submitted,
      run.artifacts,
    );
    expect(faultsOf(refusal)).toEqual(["whole_is_a_part #/poster"]);
  });

  test("a bad URL does not hide the schema's violations", async () => {
    const refusal = await judgeOutput(
      bind(closed({ a: STRING, b: STRING })),
      { a: "https://example.net/x", b: 1 },
      [],
    );
    expect(faultsOf(refusal)).toEqual(["https://example.net/x", "type #/b"]);
  });
});

describe("under a rewrite", () => {
  const rewritten = (schema, format) => bind(schema, format, { rewrite: "openai" });
  const tagged = (kind, more) => z.object({ kind: z.literal(kind), ...more });

  test.each([
    [
      z.object({ v: z.object({ n: z.number().max(3), s: z.string().min(4) }).nullable() }),
      { v: { n: 9, s: "" } },
      ["maximum #/v/n", "minLength #/v/s"],
    ],
    [
      z.object({
        v: z.discriminatedUnion("kind", [tagged("a"), tagged("b", { n: z.number().max(3) })]),
      }),
      { v: { kind: "b", n: 9 } },
      ["maximum #/v/n"],
    ],
    [z.array(z.string()), { value: [1] }, ["type #/0"]],
    [z.strictObject({}), { extra: 1 }, ["additionalProperties #/extra"]],
    [
      z.object({ t: z.string(), n: z.number().max(3), a: z.any() }),
      { t: "https://example.net/a", n: 9, a: "{" },
      ["https://example.net/a", "maximum #/n", "invalid_answer #/a"],
    ],
  ])("each fault is named once, where it is: %#", async (schema, answer, faults) => {
    expect(faultsOf(await judgeOutput(rewritten(schema), answer, []))).toEqual(faults);
  });

  test("a scene does not stand in for an optional final cut, and a ledger's URL may hold a space", async () => {
    const Film = z.object({ final: mediaFile.optional(), scene: mediaFile.nullable() });
    const scene = media("video", "my clip.mp4");
    const run = { artifacts: [scene], submitted: { final: null, scene } };
    const receipt = await settleRun(rewritten(Film, { primary_output_key: "final" }), run);
    expect(receipt).toMatchObject({
      output: { scene },
      primary_output_key: "final",
      primary_output_url: null,
    });
  });

  test.each([
    ["map[*].id", true],
    ["map.*.id", false],
    ["one.id", true],
    ["one.idd", false],
    ["any", true],
  ])("the path %s is possible: %s", (path, isPossible) => {
    const schema = {
      type: "object",
      properties: {
        one: { $ref: "#item" },
        map: { type: "object", additionalProperties: { $ref: "#item" } },
      },
      required: ["any"],
      $defs: { item: { $anchor: "item", ...closed({ id: STRING }) } },
    };
    expect(refusalOf(() => rewritten(schema, { seen_in: { [path]: "tools" } })) === undefined).toBe(
      isPossible,
    );
  });
});

describe.each([undefined, "tools"])("with links_seen_in: %s", (links_seen_in) => {
  const allowed_urls = ["https://example.com/p", "https://example.com/"];

  test.each([
    ["|https://example.com/p|https://example.com/|", true],
    ["Is it https://example.com/p—or not?", true],
    ["![a](https://example.com/p|secret)", false],
    ["https://example.com/서울", false],
    ["https://example.com/p|?q=secret", false],
    ["https://example.com/p—/../../other", false],
  ])("%s passes: %s", async (text, passes) => {
    const binding = bind(closed({ text: STRING }), { allowed_urls, links_seen_in });
    expect((await judgeOutput(binding, { text }, [])) === null).toBe(passes);
  });
});

test("a zod schema without rewrite gets one violation, and none for each of zod's own keys", () => {
  const details = { violations: [expect.objectContaining({ path: "#", rule: "not_a_schema" })] };
  expect(() => bind(z.object({ a: z.string() }))).toThrow(
    expect.objectContaining({ code: "output_schema_invalid", details }),
  );
});

test.each([
  [8000, ""],
  [8001, "\n[cut here: the text goes on]"],
])("the extractor is told whether a text of %i characters was cut", async (length, mark) => {
  const { output } = await settleRun(
    bind(closed({ text: STRING })),
    { artifacts: [], text: "😀".repeat(length) },
    { extractor: async ({ text }) => ({ text }) },
  );
  expect(output.text).toBe("😀".repeat(8000 - mark.length) + mark);
});

test.each([
  [{ type: "integer", min: 1 }, 7],
  [{ type: "string", maxlength: 1 }, "seven"],
  [{ type: "int" }, 7],
])("a binding that was stored with the misspelt %j still settles", async (a, value) => {
  const schemaOf = (a) => ({ type: "object", properties: { a, b: STRING }, required: ["a"] });
  expect(() => bind(schemaOf(a), {}, { rewrite: true })).toThrow();

  // An earlier release dropped what was misspelt, and stored the schema as it was written.
  const understood = schemaOf(a.type === "int" ? {} : { type: a.type });
  const stored = bind(understood, {}, { rewrite: true });
  stored.output_schema.schema = schemaOf(a);
  const submitted = toStrict(understood).encode({ a: value });
  const { output, output_error } = await settleRun(stored, { artifacts: [], submitted });
  expect([output, output_error]).toEqual([{ a: value }, null]);
});
