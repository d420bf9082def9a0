import { expect, test, vi } from "vitest";
import { contract } from "#test/contract";
import { withContract } from "./with-contract.js";

const REFUSAL = expect.stringMatching(/not made.*createConversation or factgate gateway/);

test.each(["{to: {accepts: email}}", "{}"])(
  "withContract makes no call under %s",
  async (rules) => {
    const execute = vi.fn();
    const wrapped = withContract(contract(`text: true\narguments: ${rules}`), execute);
    const views = [await wrapped()];
    for await (const view of wrapped()) views.push(view);
    expect(views).toEqual([{ error: REFUSAL }, { error: REFUSAL }]);
    expect(execute).not.toHaveBeenCalled();
  },
);
