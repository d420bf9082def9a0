import { deepStrictEqual } from "node:assert";
import { compact } from "@factgate/compact";
import { project } from "@factgate/projection";
import { normalize } from "@sentry/core";
import { assertAgree, printGoal, printTimes, race } from "./race.js";
import { contractOf, order, pullRequest } from "./replies.js";

const contract =
  contractOf(`include: [{source: id}, {source: status, label: Status, render: {held: On hold}}]
lists: [{path: lines, include: [{source: sku, label: SKU}, {source: quantity}], dynamic: {source: extras}}]
summary: {template: "{id} {status}, {results|count} lines"}`);
const reply = order(530);
const text = JSON.stringify(reply);
deepStrictEqual(project(contract, reply).facts.results[529].extras, {
  bin: "B-9",
  note: "Handle with care",
  flags: ["fragile"],
});

const whole = await race(
  { project: () => project(contract, reply), "JSON.parse": () => JSON.parse(text) },
  [0],
);
printTimes("Facts, display and summary, with a dynamic in each row, 100 KB", whole);
printGoal("share of JSON.parse", whole.project / whole["JSON.parse"], { atMost: 0.25 });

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
