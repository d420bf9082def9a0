export type { Evidence, MediaFile } from "@factgate/receipt";
export { ClientError } from "./client-error.js";
export { type Client, type ClientOptions, createClient } from "./create-client.js";
export type { FileData, NamedFile } from "./file-body.js";
export type { RunRequest } from "./request-body.js";
export type { Run, RunEvent, RunReceipt, RunRef } from "./shapes.js";
export { verifyWebhook } from "./verify-webhook.js";
