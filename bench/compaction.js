import { deepStrictEqual } from "node:assert";
import { fileURLToPath } from "node:url";
import { withContract } from "@factgate/adapters";
import { compact } from "@factgate/compact";
import { loadContract } from "@factgate/contract-dsl";
import { compileFacts, project } from "@factgate/projection";
import { normalize } from "@sentry/core";
import { assertAgree, printGoal, printTimes, race } from "./race.js";
import { contractOf, order, pullRequest } from "./replies.js";

const contract =
  contractOf(`include: [{source: id}, {source: status, label: Status, render: {held: On hold}}]
lists:
  - path: lines
    include: [{source: sku, label: SKU}, {source: quantity, label: Quantity}]
    dynamic:
      source: extras
      label: Extras
      exclude: [bin]
      compact: {max_depth: 4, max_string_length: 200, max_list_items: 6, max_object_items: 16}
summary: {template: "{id} {status}, {results|count} lines"}`);
const reply = order(530);
const text = JSON.stringify(reply);
deepStrictEqual(project(contract, reply).facts.results[529].extras, {
  note: "Handle with care",
  flags: ["fragile"],
});

const takeFacts = compileFacts(contract);
const whole = await race(
  {
    compileFacts: () => takeFacts(reply),
    project: () => project(contract, reply),
    "JSON.parse": () => JSON.parse(text),
  },
  [0],
);
printTimes("A dynamic and an exclude in each row, 100 KB", whole);
for (const name of ["compileFacts", "project"]) {
  printGoal(`${name}, share of JSON.parse`, whole[name] / whole["JSON.parse"], { atMost: 0.25 });
}

const file = new URL("../examples/okf-contracts/contract__github-pull-request.md", import.meta.url);
const webhook = JSON.stringify(pullRequest);
const tool = withContract(await loadContract(fileURLToPath(file)), () => webhook);
deepStrictEqual(Object.keys(await tool()), ["summary", "display"]);
const toView = await race(
  { withContract: async () => tool(), "JSON.parse": async () => JSON.parse(webhook) },
  [0],
);
printTimes(`A webhook of ${webhook.length} bytes, from text to a model's view`, toView);
printGoal("times JSON.parse", toView.withContract / toView["JSON.parse"], { atMost: 1.6 });

// The two mark cuts differently and Sentry drops no key, so their results are held equal only
// where neither applies. The race is on a whole webhook, where they differ in those two ways.
const contenders = {
  factgate: (data) => compact(data).value,
  "Sentry's normalize": (data) => normalize(data, 5, 40),
};
await assertAgree(contenders, [pullRequest.pull_request.labels, reply.lines[0].price]);
const times = await race(contenders, [pullRequest]);
printTimes("compact of a webhook, 5 levels and 40 keys", times);
printGoal("times faster than Sentry", times["Sentry's normalize"] / times.factgate, { atLeast: 1 });
