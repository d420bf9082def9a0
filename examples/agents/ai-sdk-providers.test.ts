import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { guardTools } from "@factgate/adapters/ai";
import { createConversation } from "@factgate/conversation";
import { generateText, stepCountIs } from "ai";
import { expect, test } from "vitest";
import { z } from "zod";

const guard = (tools) => guardTools(createConversation({ unmatched: "pass_masked" }), tools);
const usage = { input_tokens: 1, output_tokens: 1 };

/** Stands in for the paid API, which gives `reply` twice. Resolves to the second request. */
async function secondRequest(createProvider, modelId, reply, toolsOf) {
  const bodies = [];
  const fetch = async (_, { body }) => {
    bodies.push(JSON.parse(body));
    return Response.json(reply);
  };
  const provider = createProvider({ apiKey: "made-up", baseURL: "http://127.0.0.1/v1", fetch });
  const tools = guard(toolsOf(provider.tools));
  await generateText({ model: provider(modelId), tools, prompt: "Go.", stopWhen: stepCountIs(2) });
  expect(JSON.stringify(bodies)).not.toContain("ada@");
  return bodies[1];
}

const masked = expect.stringContaining("[email~");
const fail = () => Promise.reject(new Error("No ada@example.com"));
const exit = (exitCode) => ({
  stdout: "ada@example.com",
  stderr: "",
  outcome: { type: "exit", exitCode },
});
const SHELL = { type: "shell_call", action: { commands: ["ls"] } };
const LOCAL = { type: "local_shell_call", action: { type: "exec", command: ["ls"] } };
const PATCH = { type: "apply_patch_call", operation: { type: "delete_file", path: "a" } };

test.each([
  [
    "shell",
    "shell",
    SHELL,
    () => ({ output: [exit(0), exit(3)] }),
    { output: [{ stdout: masked, outcome: { exit_code: 3 } }] },
  ],
  ["shell", "shell", SHELL, fail, { output: [{ stdout: masked, outcome: { exit_code: 1 } }] }],
  ["local_shell", "localShell", LOCAL, () => ({ output: "ada@example.com" }), { output: masked }],
  [
    "apply_patch",
    "applyPatch",
    PATCH,
    () => ({ status: "failed", output: "ada@example.com" }),
    { status: "failed", output: masked },
  ],
])("OpenAI's %s gets the view in its own shape: %#", async (name, factory, call, execute, sent) => {
  const output = [{ ...call, id: "i1", call_id: "c1", status: "completed" }];
  const reply = { id: "r1", created_at: 1, model: "gpt-5.1", output, usage };
  const { input } = await secondRequest(createOpenAI, "gpt-5.1", reply, (tools) => ({
    [name]: tools[factory]({ execute }),
  }));
  expect(input.at(-1)).toMatchObject({ type: `${call.type}_output`, ...sent });
});

test("a provider's tool whose result cannot hold a view is refused at once", () => {
  const search = createOpenAI({ apiKey: "made-up" }).tools.toolSearch({ execute: fail });
  expect(() => guard({ search })).toThrow(/cannot be guarded/);
});

test.each([
  [true, () => ({ inputSchema: z.object({}), execute: fail })],
  [true, (tools) => tools.bash_20250124({ execute: fail })],
  [undefined, (tools) => tools.bash_20250124({ execute: () => "ada@example.com" })],
])("Anthropic gets is_error: %s", async (isError, toolOf) => {
  const content = [{ type: "tool_use", id: "c1", name: "bash", input: { command: "ls" } }];
  const reply = { type: "message", id: "m1", content, stop_reason: "tool_use", usage };
  const { messages } = await secondRequest(
    createAnthropic,
    "claude-sonnet-4-5",
    reply,
    (tools) => ({
      bash: toolOf(tools),
    }),
  );
  const [result] = messages.at(-1).content;
  expect([result.is_error, result.content]).toEqual([isError, masked]);
});
