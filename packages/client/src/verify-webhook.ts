import { getOwn } from "@factgate/path/internal";
import type { Webhook } from "standardwebhooks";
import { ClientError, invalidArgument } from "./client-error.js";
import type { RunEvent } from "./shapes.js";
import { webhookKeyOf } from "./webhook-key.js";

type FetchHeaders = { get(name: string): string | null };
type NodeHeaders = Readonly<Record<string, string | readonly string[] | undefined>>;

interface Delivery {
  /** The server's `FACTGATE_WEBHOOK_SECRET`. */
  readonly secret: string;
  readonly headers: FetchHeaders | NodeHeaders;
  /** As it arrived. JSON that was parsed and written again has another signature. */
  readonly body: string | Uint8Array | ArrayBuffer;
}

const SIGNING_HEADERS = ["webhook-id", "webhook-timestamp", "webhook-signature"];

/**
 * The event in a webhook. Throws `invalid_webhook` unless the server signed it within five minutes.
 *
 * @example
 * const event = verifyWebhook({ secret, headers: request.headers, body: await request.text() });
 * const receipt = await client.runs.get(event.data.id);
 */
export function verifyWebhook({ secret, headers, body }: Delivery): RunEvent {
  const event = signedValue(verifierOf(secret), payloadOf(body), headers);
  if (isRunEvent(event)) return event;
  throw new ClientError("invalid_webhook", "This webhook is not about a settled run.");
}

function verifierOf(secret: string): Webhook {
  const key = webhookKeyOf(secret);
  if (key) return key;
  throw invalidArgument("The webhook secret must be whsec_ and at least 24 bytes in base64.");
}

function payloadOf(body: Delivery["body"]): string | Uint8Array {
  if (body instanceof ArrayBuffer) return new Uint8Array(body);
  if (typeof body === "string" || ArrayBuffer.isView(body)) return body;
  throw invalidArgument("Give the webhook's raw body, as text or bytes, and not parsed.");
}

function signedValue(
  verifier: Webhook,
  payload: string | Uint8Array,
  headers: Delivery["headers"],
): unknown {
  const signing = SIGNING_HEADERS.map((name) => [name, headerIn(headers, name)]);
  try {
    return verifier.verify(payload, Object.fromEntries(signing));
  } catch {
    const message = "The webhook's signature is missing, wrong or more than five minutes old.";
    throw new ClientError("invalid_webhook", message);
  }
}

function headerIn(headers: Delivery["headers"], name: string): string {
  if (typeof headers.get === "function") return headers.get(name) ?? "";
  const [, value] = Object.entries(headers).find(([key]) => key.toLowerCase() === name) ?? [];
  return [value ?? []].flat().join(" ");
}

/** The signature vouches for the rest of the shape. */
function isRunEvent(event: unknown): event is RunEvent {
  return getOwn(event, "type") === "run.settled";
}
