import { getEventListeners } from "node:events";
import { expect, test } from "vitest";
import { systemClock } from "../clock.js";
import { withLease } from "./with-lease.js";

test("work is told to end if the server stopped while its lease was being taken", async () => {
  const stop = new AbortController();
  const settlements = {
    async takeLease() {
      stop.abort();
      return true;
    },
  };
  let wasTold = false;
  const parts = { settlements, clock: systemClock, stopped: stop.signal };
  await withLease({ id: "run" }, parts, async (_, signal) => {
    wasTold = signal.aborted;
  });
  expect(wasTold).toBe(true);
});

test("work that has ended no longer listens for the server to stop", async () => {
  const { signal: stopped } = new AbortController();
  const settlements = { takeLease: async () => true };
  await withLease({ id: "run" }, { settlements, clock: systemClock, stopped }, async () => {});
  expect(getEventListeners(stopped, "abort")).toEqual([]);
});
