// What masking costs, beside parsing, and at one and ten times the size.
import { maskText } from "@factgate/compact";
import { allocatedBy } from "./memory.js";
import { figure, race } from "./race.js";
import { pullRequest } from "./replies.js";

const webhook = JSON.stringify(pullRequest);
const { mask, parse } = await race(
  { mask: (text) => maskText(text), parse: (text) => JSON.parse(text) },
  [webhook],
);
const { short } = await race({ short: (text) => maskText(text) }, ["open", "Handle with care"]);

console.log("\n## Masks");
console.log(`a webhook: ${figure(mask)} µs, ${figure(mask / parse)} times JSON.parse`);
console.log(`a short string: ${figure(short)} µs`);

const LINES = {
  "Korean prose":
    "주문하신 상품은 내일 오전 10시에 출고되며, 배송 조회는 마이페이지에서 하실 수 있습니다.\n",
  "a log": "2026-01-02T03:04:05Z INFO GET /orders/48213377 status=200 took=12ms\n",
  "values to hide": "Call 010-0000-0000 or write to ada@example.com, password=not-real-1\n",
};

console.log("\n## Masks, from 100 KB of text to 1 MB");
for (const [name, line] of Object.entries(LINES)) {
  const workOf = (bytes) => {
    const text = line.repeat(bytes / Buffer.byteLength(line));
    return () => maskText(text);
  };
  const works = { small: workOf(1e5), large: workOf(1e6) };
  const { small, large } = await race(works, [0]);
  const memory = allocatedBy(works.large) / allocatedBy(works.small);
  console.log(
    `${name}: ${figure(large / 1000)} ms a MB, ${figure(large / small)} times the time, ${figure(memory)} times the memory allocated`,
  );
}
