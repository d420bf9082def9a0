import type { Reporter } from "vitest/node";

/** Ends a run with one plain line of counts, for CI systems that do not read vitest's summary. */
export const countReporter: Reporter = {
  onTestRunEnd(modules, errors) {
    const count = (state) => modules.flatMap((one) => [...one.children.allTests(state)]).length;
    const broken = errors.length + modules.filter((one) => one.errors().length > 0).length;
    console.log(
      `${count("passed")} passed, ${count("failed") + broken} failed, ${count("skipped")} skipped`,
    );
  },
};
