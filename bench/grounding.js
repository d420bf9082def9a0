// What grounding costs as the evidence grows: all at once, and call by call.
import assert from "node:assert/strict";
import { groundOutput } from "@factgate/grounding";
import { EvidenceIndex } from "@factgate/grounding/internal";
import { figure, median } from "./race.js";

const RULES = { seenIn: { $: "tools" } };

function replyOf(call) {
  const rows = Array.from({ length: 10 }, (_, row) => ({
    id: `ORD-${call}-${row}`,
    total: call * 10 + row + 0.5,
    note: `Parcel ${call}x${row} left the depot and should arrive in two days.`,
  }));
  return { source: "orders.list", arguments: { cursor: `page-${call}` }, data: { rows } };
}

function millisecondsOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function groundAtOnce(megabytes) {
  const length = Math.round((megabytes * 1e6) / JSON.stringify(replyOf(1000)).length);
  const evidence = Array.from({ length }, (_, call) => replyOf(call));
  const ids = evidence.slice(-100).map(({ data }) => data.rows[0].id);
  const work = () => assert.equal(groundOutput(ids, evidence, RULES).provenance.length, 100);
  return median(Array.from({ length: 5 }, () => millisecondsOf(work)));
}

function groundCallByCall(calls) {
  const index = new EvidenceIndex();
  const times = Array.from({ length: calls }, (_, call) => {
    const reply = replyOf(call);
    return millisecondsOf(() => {
      index.add(reply);
      assert.equal(index.ground(reply.data.rows[0].id, RULES).provenance.length, 1);
    });
  });
  return median(times.slice(-50)) * 1000;
}

console.log("\n## Grounding");
for (const size of [1, 10]) {
  console.log(`100 values in ${size} MB of evidence: ${figure(groundAtOnce(size))} ms`);
}
for (const calls of [100, 10_000]) {
  console.log(`a reply and a value, after ${calls} calls: ${figure(groundCallByCall(calls))} µs`);
}
