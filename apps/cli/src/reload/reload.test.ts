import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ResponseContractCache } from "@factgate/cache";
import { createConversation } from "@factgate/conversation";
import { expect, test } from "vitest";
import { folder } from "#test/folder";
import { LiveContracts } from "./live-contracts.js";
import { CHECKS_IN_DOUBT, LivePolicy } from "./live-policy.js";

const contract = (id, field) => `---\ntype: contract\nschema: ${id}\ninclude: [${field}]\n---\n`;
const POLICY = "tools:\n  a.drop: deny\n  a.pay: ask\n";

/** As editors save: a new file takes the place of the old. */
function save(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.tmp`, text);
  renameSync(`${file}.tmp`, file);
}

async function settled(live, checks = 2) {
  for (let done = 1; done < checks; done++) expect(await live.check()).toBeFalsy();
  return live.check();
}

async function liveContracts() {
  const root = folder({ "contract__a.md": contract("a.get", "id") });
  const cache = ResponseContractCache.fromEnv({ CONTRACT_ROOT: root });
  await cache.start();
  const contracts = new LiveContracts(root, cache);
  await contracts.start();
  const conversation = createConversation({ contracts, unmatched: "pass_masked" });
  const shown = async (id) => (await conversation.receive(id, { id: 7, plan: "gold" })).text;
  return { root, contracts, shown };
}

async function livePolicy(text, others) {
  const root = folder({ "policy.yaml": text, ...others });
  const file = join(root, "policy.yaml");
  const policy = new LivePolicy(file);
  await policy.start();
  return { root, file, policy };
}

test("a replaced contract holds, and so does one in a new folder", async () => {
  const { root, contracts, shown } = await liveContracts();
  expect(await settled(contracts)).toBe(false);
  save(join(root, "contract__a.md"), contract("a.get", "plan"));
  save(join(root, "new/contract__b.md"), contract("b.get", "id"));
  expect(await settled(contracts)).toBe(true);
  expect(await shown("a.get")).toContain("gold");
  expect(await shown("b.get")).not.toContain("gold");
});

test("no start of a contract opens its tool, and neither does its loss", async () => {
  const { root, contracts, shown } = await liveContracts();
  const [file, whole] = [join(root, "contract__a.md"), contract("a.get", "id")];
  for (let length = 0; length < whole.length; length++) {
    save(file, whole.slice(0, length));
    await settled(contracts).catch(() => {});
    expect(await shown("a.get")).toMatch(/^(?!.*gold).*7/s);
  }
  rmSync(file);
  expect(await settled(contracts)).toBe(true);
  expect(await shown("a.get")).not.toMatch(/gold|7/);
  save(file, whole);
  await settled(contracts);
  expect(await shown("a.get")).toContain("7");
});

test.each(["", "\n", "# Rules\n", "tools:\n", "tools:\n  a.drop: de", "tols: {}"])(
  "the policy %j is reported once, and never taken",
  async (text) => {
    const { file, policy } = await livePolicy(POLICY);
    save(file, text);
    await expect(settled(policy, CHECKS_IN_DOUBT + 2)).rejects.toThrow("policy.yaml");
    expect(await settled(policy, CHECKS_IN_DOUBT + 2)).toBeUndefined();
    save(file, "{}");
    expect(await settled(policy)).toEqual({ learnFrom: [] });
  },
);

test("a policy that has only lost its last lines is taken after a wait", async () => {
  const { file, policy } = await livePolicy(POLICY);
  save(file, "tools:\n  a.drop: deny\n");
  expect(await settled(policy, CHECKS_IN_DOUBT)).toBeUndefined();
  expect((await settled(policy)).tools).toEqual({ "a.drop": "deny" });
});

test("files to learn from are followed, and what was learnt stays", async () => {
  const { root, file, policy } = await livePolicy("learn: [a.env]", { "a.env": "KEY=one\n" });
  save(join(root, "a.env"), "");
  expect((await settled(policy)).learnFrom).toEqual(["KEY=one\n", ""]);
  save(file, "learn: [b.env]");
  await expect(settled(policy)).rejects.toThrow("policy.yaml");
  save(join(root, "b.env"), "KEY=two\n");
  expect((await settled(policy)).learnFrom).toEqual(["KEY=one\n", "", "KEY=two\n"]);
});
