import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadContracts } from "@factgate/contract-dsl";
import { projectAll, toPrompt } from "@factgate/projection";
import { encode } from "@toon-format/toon";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { CONTRACTS, EXAMPLES } from "./programs.js";
import { pullRequest } from "./replies.js";

const contracts = await loadContracts(CONTRACTS);
const sample = (name) => [
  name,
  JSON.parse(readFileSync(join(EXAMPLES, `samples/${name}.json`), "utf8")),
];
const examples = [
  ["pull request", pullRequest, "github.pull_request"],
  ...["cold-chain", "payment", "lab-results", "inspection"].map(sample),
];

console.log(
  "\n## Tokens (o200k_base): the reply as JSON and TOON, then the prompt as JSON and TOON",
);
for (const [name, reply, schema] of examples) {
  const result = await projectAll(contracts, [reply], { schema, unmatched: "error" });
  const texts = [
    JSON.stringify(reply),
    encode(reply),
    toPrompt(result),
    toPrompt(result, { encode }),
  ];
  console.log(name.padEnd(14) + texts.map((text) => `${countTokens(text)}`.padStart(7)).join(""));
}
