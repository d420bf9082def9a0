import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineContract } from "@factgate/contract-dsl";
import { createConversation } from "@factgate/conversation";
import { build } from "esbuild";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { scriptedModel } from "./mail-customer/ai-sdk-model.js";

const contracts = [
  defineContract({ schema: "get", include: [{ source: "debt", hide: true }] }),
  defineContract({ schema: "pay", text: true, arguments: { amount: { accepts: "debt" } } }),
];
const over100 = ({ amount }) => (amount > 100 ? "user-approval" : "approved");
const HANDLE = ({ display }) => ({ amount: display.debt });

/** AI SDK 7, and a copy of the built adapter for which `ai` is that version. */
async function load() {
  const outfile = fileURLToPath(new URL("../node_modules/.factgate-ai-7.mjs", import.meta.url));
  const entry = fileURLToPath(new URL("../../packages/adapters/dist/ai.js", import.meta.url));
  const name = "ai-7";
  const resolving = { alias: { ai: name }, external: [name] };
  await build({ entryPoints: [entry], outfile, bundle: true, format: "esm", ...resolving });
  return Promise.all([import(name), import(outfile)]).finally(() => rmSync(outfile));
}

// The package is optional, and only Node 22 or later installs it.
const canRun = Number.parseInt(process.versions.node, 10) >= 22;
const [ai, adapter] = canRun ? await load() : [];

describe.runIf(canRun)("AI SDK 7", () => {
  describe.each(["generateText", "streamText"])("%s", (generate) => {
    /** Looks up a debt of 5000, and pays what `argsOf` makes of that view. */
    async function pay(argsOf, approvalOf, rest) {
      const execute = vi.fn(() => "Paid.");
      const tools = adapter.guardTools(createConversation({ contracts }), {
        get: { inputSchema: z.object({}), execute: () => ({ debt: 5000 }) },
        pay: { inputSchema: z.object({ amount: z.number().default(900) }), execute, ...rest },
      });
      const model = scriptedModel((prompt) => {
        const results = prompt.filter(({ role }) => role === "tool");
        if (results.length === 0) return { name: "get", args: {} };
        if (results.length > 1) return { text: "Done." };
        return { name: "pay", args: argsOf(results[0].content[0].output.value) };
      });
      const options = {
        model,
        tools,
        toolApproval: approvalOf(tools),
        stopWhen: ai.stepCountIs(4),
      };
      const result = await ai[generate]({ ...options, prompt: "Go." });
      const parts = (await result.steps).flatMap(({ content }) => content);
      const asked = parts.find(
        ({ type, isAutomatic }) => type === "tool-approval-request" && !isAutomatic,
      );
      const approve = async () => {
        const content = [
          { type: "tool-approval-response", approvalId: asked.approvalId, approved: true },
        ];
        const messages = [...(await result.responseMessages), { role: "tool", content }];
        await (await ai[generate]({ ...options, messages })).steps;
      };
      const paid = () => execute.mock.calls.map(([{ amount }]) => amount);
      const shown = JSON.stringify([model.doGenerateCalls, model.doStreamCalls]);
      return { asked, approve, paid, shown };
    }
    const guarded = (approval) => (tools) => adapter.guardApproval(tools, approval);

    test.each(
      [
        ["a handle", HANDLE, guarded({ pay: over100 }), 5000],
        ["a default", () => ({}), guarded({ pay: over100 }), 900],
        ["one function", HANDLE, guarded(({ toolCall }) => over100(toolCall.input)), 5000],
        ["a rule that always asks", HANDLE, () => ({ pay: "user-approval" }), 5000],
        ["needsApproval", HANDLE, () => undefined, 5000, { needsApproval: (x) => x.amount > 100 }],
      ].map(([name, argsOf, approvalOf, amount, rest]) => ({
        name,
        argsOf,
        approvalOf,
        amount,
        rest,
      })),
    )("$name: a human is asked first", async ({ argsOf, approvalOf, amount, rest }) => {
      const { approve, paid } = await pay(argsOf, approvalOf, rest);
      expect(paid()).toEqual([]);
      await approve();
      expect(paid()).toEqual([amount]);
    });

    test.each([
      ["a handle", HANDLE],
      ["a default", () => ({})],
    ])("an approval that could not see %s lets nothing run", async (_, argsOf) => {
      const { paid, shown } = await pay(argsOf, () => ({ pay: over100 }));
      expect(paid()).toEqual([]);
      expect(shown).toContain("guardApproval");
    });

    test.each([
      ["no approval", HANDLE, () => undefined, 5000],
      ["a wrapped approval", HANDLE, guarded({ pay: "approved" }), 5000],
      ["plain values", () => ({ amount: 5 }), () => ({ pay: over100 }), 5],
    ])("a call runs with %s", async (_, argsOf, approvalOf, amount) => {
      expect((await pay(argsOf, approvalOf)).paid()).toEqual([amount]);
    });

    test("nobody is asked about a refused call", async () => {
      const forged = () => ({ amount: "[debt~zzzzzz]" });
      const { asked, paid } = await pay(forged, guarded({ pay: "user-approval" }));
      expect([asked, paid()]).toEqual([undefined, []]);
    });

    test("the reason of a denial has handles", async () => {
      const deny = ({ amount }) => ({ type: "denied", reason: `${amount} is too much.` });
      const { shown } = await pay(HANDLE, guarded({ pay: deny }));
      expect(shown).toMatch(/\[debt~\w{6}\] is too much/);
    });
  });
});
