import { expect, onTestFinished, test, vi } from "vitest";
import { createProgress, track } from "./progress.js";
import { startStopwatch } from "./stopwatch.js";

test("a task's time counts by its share of the cores", () => {
  vi.useFakeTimers({ toFake: ["hrtime"] });
  onTestFinished(() => vi.useRealTimers());
  vi.advanceTimersByTime(1);
  const atWork = () => {
    const progress = createProgress();
    track(progress, () => new Promise(() => {}));
    return startStopwatch(progress, 2);
  };
  const waiting = startStopwatch(createProgress(), 2);
  const [first, ...others] = Array.from({ length: 8 }, atWork);
  vi.advanceTimersByTime(4000);
  expect([first.read(), waiting.read()]).toEqual([1000, 0]);
  for (const other of others) other.stop();
  vi.advanceTimersByTime(500);
  expect(first.read()).toBe(1500);
});
