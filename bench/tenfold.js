// Ten times the input should cost about ten times as much.
import { GCProfiler, getHeapStatistics } from "node:v8";
import { figure, median, race, sink } from "./race.js";

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** All that one call allocates: what is on the heap after it, and what was collected meanwhile. */
function allocatedBy(work) {
  globalThis.gc();
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  sink.value = work();
  const grown = getHeapStatistics().used_heap_size - before;
  const collected = ({ beforeGC, afterGC }) =>
    beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  return profiler.stop().statistics.reduce((sum, collection) => sum + collected(collection), grown);
}

/** Prints how the cost of each job grows. A job gives the work for a size. */
export async function printGrowth(jobs) {
  for (const [name, workOf] of Object.entries(jobs)) {
    const works = { small: workOf(450), large: workOf(4500) };
    const { small, large } = await race(works, [0]);
    const [few, many] = Object.values(works).map((work) =>
      median(times(5, () => allocatedBy(work))),
    );
    console.log(
      `${name}: ${figure(large / small)} times the time, ${figure(many / few)} times the memory allocated`,
    );
  }
}
