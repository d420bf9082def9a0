export type { LocalServer, RemoteServer, ServerEntry } from "./gateway/server-entry.js";
