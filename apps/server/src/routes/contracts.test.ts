import { loadContracts } from "@factgate/contract-dsl";
import { expect, test } from "vitest";
import { factgate } from "#test/cli.js";
import { contractFile } from "#test/documents.js";
import { folder } from "#test/folder.js";
import { shareServer } from "#test/server.js";

const sharedServer = shareServer();

test("the route and the command give one preview", async () => {
  const { call } = await sharedServer();
  const contract = contractFile(`include:
  - { source: status, label: État }
  - { source: totl, required: true }
summary:
  template: "{staus}"`);
  const data = { status: "open", total: 3 };
  const { body } = await call("POST /v1/contracts/preview", { contract, data, prompt: true });
  expect(body).toMatchObject({
    display: { État: "open" },
    drift: [{ code: "missing_required", path: "totl", line: 5, column: 15 }],
    warnings: [
      { code: "path_not_found", line: 5, column: 15 },
      { code: "unknown_fact", line: 7, column: 14, message: expect.stringContaining("status?") },
    ],
    size: { reply: 27, prompt: Buffer.byteLength(body.prompt) },
  });

  const cwd = folder({ "contract.md": contract, "s.json": data });
  const preview = (mode) =>
    factgate(`contract preview --sample s.json --contract contract.md --output ${mode}`, { cwd });
  const { prompt, ...report } = body;
  expect(preview("prompt").stdout).toBe(`${prompt}\n`);
  expect(preview("json").json()).toEqual(report);
  const { stdout } = preview("text");
  expect(stdout).toContain("line 7, unknown_fact: {staus}");
  expect(stdout).toContain(`27 bytes → ${body.size.prompt} bytes`);
});

test("a draft has a schema, so that it is chosen from a folder", async () => {
  const { call } = await sharedServer();
  const cases = [
    [{ samples: [{ id: 1 }] }, "my-tool"],
    [{ samples: ["Sent."] }, "my-tool"],
    [{ samples: [{ schema: "order.v1", id: 1 }] }, "order.v1"],
    [{ samples: [{ id: 1 }], schema: "shop/get: a" }, "shop/get: a"],
  ];
  for (const [request, schema] of cases) {
    const { body } = await call("POST /v1/contracts/draft", request);
    const contracts = await loadContracts(folder({ "contract__a.md": body.contract }));
    expect(contracts.select(schema)).toMatchObject({ schema });
  }

  const failed = { isError: true, content: [{ type: "text", text: "No such order." }] };
  const { body } = await call("POST /v1/contracts/draft", { samples: [failed] });
  expect(body.error).toMatchObject({
    code: "no_data_part",
    message: expect.stringContaining("an MCP result that is an error"),
  });
});
