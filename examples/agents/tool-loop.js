// The AI SDK's tool loop with a contract on the tool. Run: node examples/agents/tool-loop.js
// The SDK's mock model stands in for a paid one: it calls the tool once and then answers.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { withContract } from "@factgate/adapters";
import { loadContract } from "@factgate/contract-dsl";
import { generateText, stepCountIs, tool } from "ai";
import { MockLanguageModelV3, mockValues } from "ai/test";
import { z } from "zod";

const example = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const contract = await loadContract(example("okf-contracts/contract__cold-chain.md"));
const fetchTrip = async () =>
  JSON.parse(await readFile(example("samples/cold-chain.json"), "utf8"));

const turn = (unified, content) => ({
  content: [content],
  finishReason: { unified },
  usage: { inputTokens: {}, outputTokens: {} },
  warnings: [],
});
const model = new MockLanguageModelV3({
  doGenerate: mockValues(
    turn("tool-calls", { type: "tool-call", toolCallId: "1", toolName: "trip", input: "{}" }),
    turn("stop", { type: "text", text: "The load is on hold." }),
  ),
});

const { steps } = await generateText({
  model,
  prompt: "How did the trip go?",
  tools: { trip: tool({ inputSchema: z.object({}), execute: withContract(contract, fetchTrip) }) },
  stopWhen: stepCountIs(2),
});

console.log("The model saw:", JSON.stringify(model.doGenerateCalls.at(-1).prompt));
console.log("The steps hold:", JSON.stringify(steps));
