import { appendFileSync } from "node:fs";
import type { Reporter, TestModule, TestState } from "vitest/node";

function countsOf(modules: readonly TestModule[]) {
  const count = (state: TestState) =>
    modules.flatMap((one) => [...one.children.allTests(state)]).length;
  // A file that does not load, or whose hook throws, can fail without a failed test.
  const broken = modules.filter(
    (one) => one.state() === "failed" && one.children.allTests("failed").next().done,
  );
  return {
    passed: count("passed"),
    failed: count("failed") + broken.length,
    skipped: count("skipped"),
  };
}

/** A line for each project, from which `.ci/run` makes its total. */
function record(file: string, modules: readonly TestModule[]): void {
  for (const project of new Set(modules.map((one) => one.project))) {
    const { passed, failed, skipped } = countsOf(modules.filter((one) => one.project === project));
    appendFileSync(file, `${project.name} ${passed} ${failed} ${skipped}\n`);
  }
}

/** Ends a run with one plain line of counts, for CI systems that do not read vitest's summary. */
export const countReporter: Reporter = {
  onTestRunEnd(modules, errors) {
    const file = process.env.FACTGATE_TEST_COUNTS;
    if (file) return record(file, modules);

    if (modules[0]?.project.vitest.config.project.includes("!slow")) {
      console.log(
        "Left out: *.slow.test.ts, such as guides, browser and outages. `npm run test:slow` runs them.",
      );
    }
    const { passed, failed, skipped } = countsOf(modules);
    console.log(`${passed} passed, ${failed + errors.length} failed, ${skipped} skipped`);
  },
};
