const FLUSH_MS = 20;

/** Writes log lines to stdout in batches. One write for each request costs a sixth of the throughput. */
export function logStream(): { write(line: string): void } {
  let pending = "";
  const flush = (): void => {
    if (pending !== "") process.stdout.write(pending);
    pending = "";
  };
  process.on("exit", flush);
  // A log that nobody reads any more is no reason to stop serving.
  process.stdout.on("error", () => {});
  return {
    write(line) {
      if (pending === "") setTimeout(flush, FLUSH_MS).unref();
      pending += line;
    },
  };
}
