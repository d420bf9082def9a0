import { fileURLToPath } from "node:url";
import { loadContract } from "@factgate/contract-dsl";
import { createConversation } from "@factgate/conversation";
import { figure, median, printGoal, printTimes, race } from "./race.js";
import { contractOf, pullRequest } from "./replies.js";

const file = new URL("../examples/okf-contracts/contract__github-pull-request.md", import.meta.url);
const contract = await loadContract(fileURLToPath(file));
const webhook = JSON.stringify(pullRequest);
const options = { contracts: [contract], unmatched: "pass_masked", maxKeptBytes: 1e6 };
const chat = createConversation(options);
const withoutPeople = createConversation({ ...options, people: false });

const times = await race(
  {
    "with a contract": async () => chat.receive(contract.schema, webhook),
    pass_masked: async () => chat.receive("other", webhook),
    "people: false": async () => withoutPeople.receive("other", webhook),
    "JSON.parse": async () => JSON.parse(webhook),
  },
  [0],
);
printTimes("receive, of a 21 KB webhook's text", times);
printGoal("with a contract, times JSON.parse", times["with a contract"] / times["JSON.parse"], {
  atMost: 2.5,
});
for (const [name, atMost] of [
  ["pass_masked", 50],
  ["people: false", 30],
]) {
  printGoal(`${name}, times JSON.parse`, times[name] / times["JSON.parse"], { atMost });
}

const SHOP = [
  "schema: find\ninclude: [id, note, {source: email, hide: true}]",
  `schema: mail\ntext: true\narguments:
  to: {accepts: email, seen_in: {schema: find, fact: email}}
  order: {seen_in: [user, tools]}`,
];
const shop = createConversation({ contracts: SHOP.map(contractOf) });
const find = shop.wrap("find", ({ n }) => ({
  id: `ORD-${n}`,
  note: "Packed today",
  email: `u${n}@example.com`,
}));
const mail = shop.wrap("mail", ({ to }) => `Sent to ${to}.`);
const took = [];
for (let n = 0; n < 5050; n++) {
  const started = performance.now();
  const { id, email } = (await find({ n })).display;
  if ((await mail({ to: email, order: id })).error) throw new Error("A call was refused.");
  took.push((performance.now() - started) * 500);
}
console.log("\n## A call, with a handle and grounded arguments");
console.log(`after 100 calls: ${figure(median(took.slice(50, 100)))} µs`);
console.log(`after 10,000 calls: ${figure(median(took.slice(5000)))} µs`);

const heap = () => {
  globalThis.gc();
  return process.memoryUsage().heapUsed / 2 ** 20;
};
const long = createConversation({ unmatched: "pass_masked" });
const before = heap();
for (let n = 0; n < 200; n++) await long.receive("log", `step ${n} is done\n`.repeat(60_000));
console.log(
  `\n## 200 replies of 1 MB\n${figure(heap() - before)} MiB kept, in ${long.evidence().length} replies`,
);
