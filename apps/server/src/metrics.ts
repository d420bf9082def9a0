import type { ResponseContractCache } from "@factgate/cache";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { App } from "./http/server.js";
import type { Syncer } from "./syncer/syncer.js";
import type { Tally } from "./tally.js";

export interface Metrics {
  readonly registry: Registry;
  countReplies(tally: Tally): void;
}

/** No label takes its value from a request, so no caller can make the series grow. */
export function createMetrics(app: App, cache: ResponseContractCache, syncer?: Syncer): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const durations = new Histogram({
    name: "factgate_http_request_duration_seconds",
    help: "Requests, by route and status",
    labelNames: ["method", "route", "status"],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60],
    registers,
  });
  app.addHook("onResponse", ({ method, routeOptions }, reply, done) => {
    const labels = { method, route: routeOptions.url ?? "unknown", status: reply.statusCode };
    durations.observe(labels, reply.elapsedTime / 1000);
    done();
  });

  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });
  gauge("factgate_snapshot_failing", "1 while the cache has an error", () =>
    Number(cache.status().last_error !== null),
  );
  gauge(
    "factgate_snapshot_last_success_timestamp_seconds",
    "When the syncer last answered well",
    () => new Date(cache.status().last_success_at ?? 0).getTime() / 1000,
  );
  gauge(
    "factgate_syncer_failing",
    "1 while the syncer cannot read its source or publish a set",
    () => {
      const status = syncer?.status();
      return Number(
        Boolean(status?.last_error || status?.sets.some(({ issues }) => issues.length > 0)),
      );
    },
  );

  const replies = new Counter({
    name: "factgate_replies_total",
    help: "Projected replies, by whether a contract covered them",
    labelNames: ["outcome"],
    registers,
  });
  const drifted = new Counter({
    name: "factgate_drift_total",
    help: "Projected replies that did not have the shape that their contract expects",
    labelNames: ["contract", "code"],
    registers,
  });
  return {
    registry,
    countReplies({ matched, unmatched, drifts }) {
      for (const [contract, byCode] of drifts) {
        for (const [code, count] of byCode) drifted.inc({ contract, code }, count);
      }
      if (matched > 0) replies.inc({ outcome: "matched" }, matched);
      if (unmatched > 0) replies.inc({ outcome: "unmatched" }, unmatched);
    },
  };
}
