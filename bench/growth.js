// How the cost of projecting, compacting and checking grows with the input.
import { compact } from "@factgate/compact";
import { project } from "@factgate/projection";
import { checkSchema } from "@factgate/schema-subset";
import { gateOutput } from "@factgate/url-gate";
import { contractOf, order } from "./replies.js";
import { printGrowth, times } from "./tenfold.js";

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
await printGrowth(JOBS);
