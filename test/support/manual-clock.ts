/** A clock that stands still until a test lets some seconds pass. */
export function manualClock() {
  const timers = new Set();
  let now = 0;
  const ring = () => {
    for (const timer of [...timers].sort((a, b) => a.at - b.at)) {
      if (timer.at <= now && timers.delete(timer)) timer.action();
    }
  };
  return {
    now: () => now,
    after(ms, action) {
      const timer = { at: now + ms, action };
      timers.add(timer);
      if (ms <= 0) setImmediate(ring);
      return () => timers.delete(timer);
    },
    pass(seconds) {
      now += seconds * 1000;
      ring();
    },
  };
}
