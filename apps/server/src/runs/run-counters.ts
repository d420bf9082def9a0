import { Counter } from "prom-client";

export type RunCounters = ReturnType<typeof createRunCounters>;

/** What this replica did. A format's name is the operator's, so no caller can make the series grow. */
export function createRunCounters() {
  return {
    settled: new Counter({
      name: "factgate_runs_settled_total",
      help: "Settled runs, by status and by the code of their error",
      labelNames: ["format", "status", "code"],
      registers: [],
    }),
    webhooks: new Counter({
      name: "factgate_webhooks_total",
      help: "Turns of a webhook, by how they ended: delivered, retried, gone or given_up",
      labelNames: ["format", "outcome"],
      registers: [],
    }),
  };
}
