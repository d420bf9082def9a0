import { webhookKeyOf } from "@factgate/client/internal";
import type { FastifyBaseLogger } from "fastify";
import type { Webhook } from "standardwebhooks";
import type { Clock } from "../clock.js";
import { createLinkedController } from "../linked-controller.js";
import { loggable } from "../loggable.js";
import type { Format } from "../runs/formats.js";
import type { RunEvent } from "../runs/run.js";
import type { RunCounters } from "../runs/run-counters.js";
import { DAY_MS } from "../runs/schedule.js";
import { SettingError } from "../setting-error.js";
import type { Delivery, DueStore } from "../storage/due-store.js";
import type { Chore } from "./chore.js";
import { retryTime } from "./retry-time.js";

interface Parts {
  readonly due: DueStore;
  readonly clock: Clock;
  readonly stopped: AbortSignal;
  readonly log: FastifyBaseLogger;
  readonly counters: RunCounters;
}

/** It never holds the URL, which may hold a secret. */
interface Failure {
  readonly status?: number;
  readonly retryAfter?: string;
  readonly error?: unknown;
}

const GONE = 410;
const ATTEMPT_MS = 10_000;
const LEASE_MS = ATTEMPT_MS + 2000;
/** A URL with so many attempts in flight gets no more, so that one which hangs holds up no other. */
const BATCH = 128;

/** The signer for `FACTGATE_WEBHOOK_SECRET`, which any format with a webhook needs. */
export function signerOf(
  secret: string | undefined,
  formats: Iterable<Format>,
): Webhook | undefined {
  const advice = 'Make one with: echo "whsec_$(openssl rand -base64 32)"';
  if (!secret) {
    const needy = [...formats].find(({ webhookUrl }) => webhookUrl !== null);
    if (!needy) return undefined;
    throw new SettingError(
      `The format ${needy.name} has a webhook_url, so set FACTGATE_WEBHOOK_SECRET. ${advice}`,
    );
  }
  const key = webhookKeyOf(secret);
  if (key) return key;
  throw new SettingError(
    `FACTGATE_WEBHOOK_SECRET must be whsec_ and at least 24 bytes in base64. ${advice}`,
  );
}

/** Sends each settled run's webhook until it is answered with a 2xx or a 410, or for a day. */
export function deliverWebhooks(signer: Webhook, parts: Parts): Chore<Delivery> {
  const { due, clock, stopped } = parts;
  const inFlight = new Map<string, number>();
  const count = (url: string, change: number) =>
    inFlight.set(url, (inFlight.get(url) ?? 0) + change);
  return {
    atOnce: 8 * BATCH,
    take(room) {
      const exceptUrls = [...inFlight].flatMap(([url, open]) => (open < BATCH ? [] : url));
      return due.takeDeliveries(Math.min(room, BATCH), clock.now() + LEASE_MS, { exceptUrls });
    },
    async work(delivery) {
      count(delivery.url, 1);
      const failure = await attempt(delivery, signer, parts).finally(() => count(delivery.url, -1));
      if (!failure) return end(delivery, "delivered", parts);
      if (stopped.aborted) return due.retryDelivery(delivery, clock.now());
      return afterFailure(delivery, failure, parts);
    },
  };
}

function afterFailure(delivery: Delivery, failure: Failure, parts: Parts): Promise<void> {
  const { due, clock, log, counters } = parts;
  const { data, attempts, settledAt } = delivery;
  const { status, error, retryAfter } = failure;
  const now = clock.now();
  const lastAt = settledAt + DAY_MS;
  const logged = { run_id: data.id, format: data.format, attempts, status, error };
  if (status === GONE || now >= lastAt) {
    log.error(logged, "webhook given up");
    return end(delivery, status === GONE ? "gone" : "given_up", parts);
  }
  log.warn(logged, "webhook failed");
  counters.webhooks.inc({ format: data.format, outcome: "retried" });
  return due.retryDelivery(delivery, Math.min(retryTime(now, attempts, retryAfter), lastAt));
}

function end(
  delivery: Delivery,
  outcome: "delivered" | "gone" | "given_up",
  { due, counters }: Parts,
): Promise<void> {
  counters.webhooks.inc({ format: delivery.data.format, outcome });
  return due.endDelivery(delivery);
}

/** A replica without the secret leaves webhooks to the others, until their time is well past. */
export function abandonWebhooks(parts: Parts): Chore<Delivery> {
  const { due, clock, log } = parts;
  return {
    atOnce: BATCH,
    take(room) {
      const now = clock.now();
      return due.takeDeliveries(room, now + LEASE_MS, { settledBefore: now - 2 * DAY_MS });
    },
    work(delivery) {
      log.error(
        { run_id: delivery.data.id },
        "webhook given up: FACTGATE_WEBHOOK_SECRET is not set",
      );
      return end(delivery, "given_up", parts);
    },
  };
}

async function attempt(
  { url, data, settledAt }: Delivery,
  signer: Webhook,
  { clock, stopped }: Parts,
): Promise<Failure | undefined> {
  const event: RunEvent = {
    type: "run.settled",
    timestamp: new Date(settledAt).toISOString(),
    data,
  };
  const id = data.id.replace("run_", "msg_");
  const body = JSON.stringify(event);
  const sentAt = clock.now();
  const headers = {
    "content-type": "application/json",
    "webhook-id": id,
    "webhook-timestamp": String(Math.floor(sentAt / 1000)),
    "webhook-signature": signer.sign(id, new Date(sentAt), body),
  };
  const over = createLinkedController(stopped);
  void clock.sleep(ATTEMPT_MS, over.signal).then(() => over.abort());
  try {
    const response = await fetch(url, {
      method: "POST",
      headers,
      body,
      redirect: "manual",
      signal: over.signal,
    });
    await response.body?.cancel().catch(() => {});
    if (response.ok) return undefined;
    return { status: response.status, retryAfter: response.headers.get("retry-after") ?? "" };
  } catch (error) {
    return { error: loggable(error) };
  } finally {
    over.abort();
  }
}
