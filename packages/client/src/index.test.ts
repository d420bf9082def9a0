import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { listen } from "#test/http";
import { typeErrorsOf } from "#test/type-errors";

/** What every browser and edge runtime has beside the language. */
const WEB = { Blob, crypto, fetch, Headers, ReadableStream, TextDecoder, TextEncoder, URL };

test("the built entry bundles for a browser without a validator, and runs where no code may be generated", async () => {
  const { url } = await listen((_, response) => response.end('{"id":"run_1"}'));
  const contents = `
    import { createClient, verifyWebhook } from "../dist/index.js";
    globalThis.verify = verifyWebhook;
    globalThis.created = createClient({ url: "${url}" }).runs.create();`;
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    platform: "browser",
    metafile: true,
    write: false,
  });
  const libraries = Object.keys(metafile.inputs).flatMap(
    (path) => /.*node_modules\/([^/]+)/.exec(path)?.[1] ?? [],
  );
  expect(new Set(libraries)).toEqual(new Set(["standardwebhooks"]));

  const globals = { ...WEB };
  runInNewContext(outputFiles[0].text, globals, { contextCodeGeneration: { strings: false } });
  expect((await globals.created).id).toBe("run_1");
});

const PROGRAM = `
  import type { IncomingMessage } from "node:http";
  import { createReadStream } from "node:fs";
  import { expectTypeOf } from "vitest";
  import * as z from "zod";
  import { createClient, verifyWebhook } from "../dist/index.js";

  const Film = z.object({ title: z.string(), year: z.string().transform(Number) });
  type Output = z.infer<typeof Film> | null;
  const { runs } = createClient({ url: "", apiKey: process.env.KEY });
  const run = await runs.create({ format: "film", instruction: "", schema: Film, metadata: { order: 7 } });
  expectTypeOf((await runs.wait(run)).output).toEqualTypeOf<Output>();
  expectTypeOf((await runs.cancel(run)).last_output).toEqualTypeOf<Output>();
  expectTypeOf((await runs.finish(run)).output).toEqualTypeOf<Output>();
  expectTypeOf((await runs.get({ id: "", schema: Film })).output).toEqualTypeOf<Output>();
  expectTypeOf((await runs.wait(run.id)).output).toBeUnknown();
  expectTypeOf((await runs.wait(await runs.get(run))).output).toBeUnknown();
  expectTypeOf((await runs.wait(await runs.create({ schema: { type: "object" } }))).output).toBeUnknown();
  await runs.upload(run, { name: "a", data: createReadStream("a") });
  await runs.addArtifact(run, { type: "image", url: "" });
  await runs.list({ limit: 1, status: "failed" });
  // @ts-expect-error
  await runs.create({ instructions: "" });
  // @ts-expect-error
  await runs.create({ schema: Film, rewrite: "nobody" });
  declare const request: IncomingMessage;
  verifyWebhook({ secret: "", headers: request.headers, body: Buffer.from("") });
  verifyWebhook({ secret: "", headers: new Headers(), body: "" }).data.id satisfies string;`;

test("an output has the type of the schema that it was held to, and no other", () => {
  expect(typeErrorsOf(PROGRAM, import.meta.dirname)).toBe("");
});
