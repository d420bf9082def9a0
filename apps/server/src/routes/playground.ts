import { readFile } from "node:fs/promises";
import type { App } from "../http/server.js";

const FILES = [
  ["/", "index.html", "text/html"],
  ["/playground.js", "playground.js", "text/javascript"],
  ["/playground.css", "playground.css", "text/css"],
  ["/runs.css", "runs.css", "text/css"],
] as const;

const HEADERS = {
  "cache-control": "no-cache",
  "x-content-type-options": "nosniff",
  // CodeMirror writes style elements of its own.
  "content-security-policy":
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'",
};

export function addPlaygroundRoutes(app: App): void {
  for (const [path, name, type] of FILES) {
    // Relative to the built server, which is in `dist`.
    const file = new URL(`playground/${name}`, import.meta.url);
    app.get(path, { schema: { hide: true }, config: { openTo: "anyone" } }, async (_, reply) =>
      reply
        .headers(HEADERS)
        .type(`${type}; charset=utf-8`)
        .send(await readFile(file)),
    );
  }
}
