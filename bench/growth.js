// Ten times the input should cost about ten times as much.
import { compact } from "@factgate/compact";
import { project } from "@factgate/projection";
import { checkSchema } from "@factgate/schema-subset";
import { gateOutput } from "@factgate/url-gate";
import { allocatedBy } from "./memory.js";
import { figure, race } from "./race.js";
import { contractOf, order } from "./replies.js";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const contract = contractOf(
  "lists: [{path: lines, include: [{source: sku}], dynamic: {source: extras}}]",
);

/** Each gives the work for a size. */
const JOBS = {
  projection(size) {
    const reply = order(size);
    return () => project(contract, reply);
  },
  "compaction with masks"(size) {
    const value = times(
      size,
      (index) => `Call 010-0000-0000 or write to user${index}@example.com today.`,
    );
    return () => compact(value, { mask: true, maxListItems: size });
  },
  "the gate"(size) {
    const ledger = times(size, (index) => ({
      type: "video",
      url: `https://media.example.com/${index}.mp4`,
    }));
    const output = {
      scenes: ledger.map((clip) => ({ status: "succeeded", clip, note: `See ${clip.url}.` })),
    };
    return () => gateOutput(output, ledger);
  },
  "the checker"(size) {
    const required = times(size, (index) => `p${index}`);
    const properties = Object.fromEntries(required.map((name) => [name, { type: "string" }]));
    return () => checkSchema({ type: "object", properties, required, additionalProperties: false });
  },
};

console.log("\n## From 450 items to 4,500");
for (const [name, workOf] of Object.entries(JOBS)) {
  const works = { small: workOf(450), large: workOf(4500) };
  const { small, large } = await race(works, [0]);
  const [few, many] = Object.values(works).map((work) => allocatedBy(work));
  console.log(
    `${name}: ${figure(large / small)} times the time, ${figure(many / few)} times the memory allocated`,
  );
}
