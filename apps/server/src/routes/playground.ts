import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import type { FastifyReply } from "fastify";
import * as z from "zod";
import type { App } from "../http/server.js";

const FILES = ["playground.js", "playground.css", "editor.css", "runs.css", "manual.css"];
const PAGE_OF_MANUAL = /^[\w-]+\.(?:html|png)$/;

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".png": "image/png",
};

const HEADERS = {
  "cache-control": "no-cache",
  "x-content-type-options": "nosniff",
  // CodeMirror writes style elements of its own.
  "content-security-policy":
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'",
};

export function addPlaygroundRoutes(app: App): void {
  const options = { schema: { hide: true }, config: { openTo: "anyone" } } as const;
  app.get("/", options, (_, reply) => sendFile(reply, "index.html"));
  for (const name of FILES) app.get(`/${name}`, options, (_, reply) => sendFile(reply, name));

  const schema = { hide: true, params: z.object({ page: z.string() }) };
  app.get("/manual/:page", { ...options, schema }, ({ params: { page } }, reply) =>
    PAGE_OF_MANUAL.test(page) ? sendFile(reply, `manual/${page}`) : reply.callNotFound(),
  );
}

async function sendFile(reply: FastifyReply, name: string) {
  // Relative to the built server, which is in `dist`.
  const file = new URL(`playground/${name}`, import.meta.url);
  const bytes = await readFile(file).catch(() => undefined);
  if (!bytes) return reply.callNotFound();
  return reply.headers({ ...HEADERS, "content-type": TYPES[extname(name)] }).send(bytes);
}
