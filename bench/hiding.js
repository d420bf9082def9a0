// How the cost of hiding grows with a reply's size, and with the number of known values.
import { createConversation } from "@factgate/conversation";
import nlp from "compromise";
import { figure, printGoal, printTimes, race } from "./race.js";

const letters = (n) => n.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
const customers = (count) =>
  `last_name,password\n${Array.from({ length: count / 2 }, (_, n) => `Vex${letters(n)}ley,Fern-${n}-Lamp`).join("\n")}`;
const ROW = "Order 7731 left the depot on Monday. Vexrley asked for a call at /help?from=a%20b.\n";

const PROSE =
  `Dear Ms Okafor, thank you for your letter of 3 May. Our driver, Luis Ferreira, left the parcel at
41 Quarry Bend, but nobody signed for it. Please call 202-555-0100 or write to help@example.com, and we will send
another this week. The delay was caused by a storm on the coast, and we are sorry for it.\n`.repeat(
    30,
  );
const times = await race(
  {
    factgate: async () => createConversation().scan(PROSE),
    compromise: async () => nlp(PROSE).people().out("array"),
  },
  [0],
);
printTimes("All kinds in 9 kB of prose, and only people with compromise", times);
printGoal("times faster", times.compromise / times.factgate, { atLeast: 10 });

console.log("\n## A reply in prose, without a contract\n");
console.log("| Known values | Size | ms | Heap, MiB |\n|---|---|---|---|");
for (const known of [10, 100_000]) {
  const chat = createConversation({ unmatched: "pass_masked", learnFrom: [customers(known)] });
  await chat.receive("warm", ROW.repeat(1000));
  for (const megabytes of [1, 10]) {
    const reply = ROW.repeat((megabytes * 1e6) / ROW.length);
    globalThis.gc();
    const started = performance.now();
    const { view } = await chat.receive("log", reply);
    const took = performance.now() - started;
    if (view.display.text.includes("Vexrley")) throw new Error("A known value was shown.");
    const heap = process.memoryUsage().heapUsed / 2 ** 20;
    console.log(`| ${figure(known)} | ${megabytes} MB | ${figure(took)} | ${figure(heap)} |`);
  }
}
