// Ten times the input should cost about ten times as much.
import { allocatedBy } from "./memory.js";
import { figure, race } from "./race.js";

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Prints how the cost of each job grows. A job gives the work for a size. */
export async function printGrowth(jobs) {
  for (const [name, workOf] of Object.entries(jobs)) {
    const works = { small: workOf(450), large: workOf(4500) };
    const { small, large } = await race(works, [0]);
    const [few, many] = Object.values(works).map((work) => allocatedBy(work));
    console.log(
      `${name}: ${figure(large / small)} times the time, ${figure(many / few)} times the memory allocated`,
    );
  }
}
