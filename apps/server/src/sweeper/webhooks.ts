import type { FastifyBaseLogger } from "fastify";
import { Webhook } from "standardwebhooks";
import type { Clock } from "../clock.js";
import { createLinkedController } from "../linked-controller.js";
import { loggable } from "../loggable.js";
import type { Format } from "../runs/formats.js";
import type { RunEvent } from "../runs/run.js";
import { DAY_MS, waitAfter } from "../runs/schedule.js";
import { SettingError } from "../setting-error.js";
import type { Delivery, DueStore } from "../storage/due-store.js";
import type { Chore } from "./chore.js";

interface Parts {
  readonly due: DueStore;
  readonly clock: Clock;
  readonly stopped: AbortSignal;
  readonly log: FastifyBaseLogger;
}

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
  try {
    return new Webhook(secret);
  } catch {
    throw new SettingError(`FACTGATE_WEBHOOK_SECRET must be whsec_ and base64. ${advice}`);
  }
}

/** Sends each settled run's webhook until it is answered with a 2xx, or for a day. */
export function deliverWebhooks(signer: Webhook, parts: Parts): Chore<Delivery> {
  const { due, clock, stopped, log } = parts;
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
      if (!failure) return due.endDelivery(delivery);
      if (stopped.aborted) return due.retryDelivery(delivery, clock.now());

      const { data, attempts, settledAt } = delivery;
      const now = clock.now();
      const lastAt = settledAt + DAY_MS;
      const logged = { run_id: data.id, format: data.format, attempts, ...failure };
      if (now >= lastAt) {
        log.error(logged, "webhook given up");
        return due.endDelivery(delivery);
      }
      log.warn(logged, "webhook failed");
      return due.retryDelivery(delivery, Math.min(now + waitAfter(attempts), lastAt));
    },
  };
}

/** A replica without the secret leaves webhooks to the others, until their time is well past. */
export function abandonWebhooks({ due, clock, log }: Parts): Chore<Delivery> {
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
      return due.endDelivery(delivery);
    },
  };
}

/** Gives what to log if it fails. That is never the URL, which may hold a secret. */
async function attempt(
  { url, data, settledAt }: Delivery,
  signer: Webhook,
  { clock, stopped }: Parts,
): Promise<object | undefined> {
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
    return response.ok ? undefined : { status: response.status };
  } catch (error) {
    return { error: loggable(error) };
  } finally {
    over.abort();
  }
}
