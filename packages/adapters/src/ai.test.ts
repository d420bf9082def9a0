import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { contract } from "#test/contract";

/** What every edge runtime has beside the language. */
const WEB = {
  crypto,
  performance,
  structuredClone,
  TextDecoder,
  TextEncoder,
  TransformStream,
  URL,
};

test("the built entries bundle for a browser, and run where no code may be generated", async () => {
  const contracts = [
    contract("schema: get\ninclude: [{source: email, hide: true}]", "contract__get"),
    contract("schema: send\ntext: true\narguments: {to: {accepts: email}}", "contract__send"),
  ];
  const contents = `
    import { createConversation } from "@factgate/conversation";
    import { jsonSchema } from "ai";
    import { guardTools } from "../dist/ai.js";
    const inputSchema = jsonSchema({ type: "object" });
    const tools = guardTools(createConversation({ contracts: ${JSON.stringify(contracts)} }), {
      get: { inputSchema, execute: () => ({ email: "ada@example.com" }) },
      send: { inputSchema, execute: ({ to }) => report(to) },
    });
    globalThis.done = tools.get.execute({}, {}).then(({ display }) => {
      report(display.email);
      return tools.send.execute({ to: display.email }, {});
    });`;
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    platform: "browser",
    metafile: true,
    write: false,
  });
  expect(Object.keys(metafile.inputs).filter((path) => path.includes("contract-dsl"))).toEqual([]);

  const reported = [];
  const globals = { ...WEB, report: (value) => reported.push(value) };
  runInNewContext(outputFiles[0].text, globals, { contextCodeGeneration: { strings: false } });
  await globals.done;
  expect(reported).toEqual([expect.stringMatching(/^\[email~\w{6}\]$/), "ada@example.com"]);
});
