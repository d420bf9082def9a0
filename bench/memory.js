import { GCProfiler, getHeapStatistics } from "node:v8";
import { median, sink } from "./race.js";

/** The bytes that a call allocates, as the median of five. */
export const allocatedBy = (work) => median(Array.from({ length: 5 }, () => allocatedOnce(work)));

/** All that one call allocates: what is on the heap after it, and what was collected meanwhile. */
function allocatedOnce(work) {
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
