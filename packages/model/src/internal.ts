// Shared with factgate's other packages. Any release may change it.

export { BROKEN_OFF } from "./answer/event-stream.js";
export { createDoor } from "./door.js";
export type { Json } from "./json.js";
export { MAX_REQUEST_BYTES } from "./read-body.js";
export { RefusedRequest, refusalFor } from "./refused-request.js";
export { prompt } from "./wires/prompt.js";
