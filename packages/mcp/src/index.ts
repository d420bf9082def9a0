export type { LocalServer, RemoteServer, ServerEntry } from "./gateway/server-entry.js";
export { runProxy } from "./proxy/run-proxy.js";
