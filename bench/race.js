import { deepStrictEqual } from "node:assert";
import { Bench } from "tinybench";

const ROUNDS = 5;
const asJson = (value) => JSON.parse(JSON.stringify(value));

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Results are kept here, so that the optimiser cannot leave the work out. */
export const sink = { value: undefined };

export async function assertAgree(contenders, inputs) {
  const [[, first], ...others] = Object.entries(contenders);
  for (const [name, run] of others) {
    for (const input of inputs)
      deepStrictEqual(asJson(await run(input)), asJson(first(input)), `${name} differs`);
  }
}

/** Microseconds for one input, by contender. Rounds take turns, so a noisy moment hits all alike. */
export async function race(contenders, inputs) {
  const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round < ROUNDS; round++) {
    const bench = new Bench({
      time: 150,
      iterations: 5,
      warmupTime: 100,
      warmupIterations: 2,
      throws: true,
    });
    for (const [name, run] of Object.entries(contenders)) bench.add(name, overAll(run, inputs));
    await bench.run();
    for (const { name, result } of bench.tasks)
      times[name].push((result.latency.p50 * 1000) / inputs.length);
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]));
}

function overAll(run, inputs) {
  if (run.constructor.name === "AsyncFunction") {
    return async () => {
      for (const input of inputs) sink.value = await run(input);
    };
  }
  return () => {
    for (const input of inputs) sink.value = run(input);
  };
}

export const figure = (value) =>
  Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 4 });

export function printTimes(title, times) {
  console.log(`\n## ${title}`);
  for (const [name, time] of Object.entries(times))
    console.log(`${name.padEnd(28)}${figure(time).padStart(10)} µs`);
}

export function printGoal(what, value, { atMost = Infinity, atLeast = 0 }) {
  const goal = atMost === Infinity ? `at least ${atLeast}` : `at most ${atMost}`;
  console.log(
    `${what}: ${figure(value)} (goal: ${goal}; ${value <= atMost && value >= atLeast ? "met" : "MISSED"})`,
  );
}
