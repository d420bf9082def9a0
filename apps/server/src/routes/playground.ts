import { readdir, readFile } from "node:fs/promises";
import { extname } from "node:path";
import type { FastifyReply } from "fastify";
import * as z from "zod";
import { bodyText } from "../http/body-text.js";
import { sendJson } from "../http/send-json.js";
import type { App } from "../http/server.js";
import type { WorkPool } from "../work/work-pool.js";
import { scanRequest } from "./scan-shapes.js";

const STYLES = ["playground", "editor", "hidden", "runs", "manual"];
const FILES = ["playground.js", ...STYLES.map((name) => `${name}.css`)];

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

export function addPlaygroundRoutes(app: App, pool: WorkPool): void {
  const options = { schema: { hide: true }, config: { openTo: "anyone" } } as const;
  app.get("/", options, (_, reply) => sendFile(reply, "index.html"));
  for (const name of FILES) app.get(`/${name}`, options, (_, reply) => sendFile(reply, name));

  // Relative, so that it works behind a prefix.
  app.get("/manual", options, (_, reply) => reply.redirect("manual/index.html"));
  app.get("/manual/", options, (_, reply) => sendFile(reply, "manual/index.html"));
  const schema = { hide: true, params: z.object({ page: z.string() }) };
  app.get("/manual/:page", { ...options, schema }, async ({ params: { page } }, reply) => {
    const names = [page, `${page.replace(/\.md$/, "")}.html`];
    const pages = await readdir(urlOf("manual"));
    const name = names.find((one) => pages.includes(one));
    // A reader of a page that is gone gets the contents.
    return sendFile(reply.code(name ? 200 : 404), `manual/${name ?? "index.html"}`);
  });

  // Only for the page, so it is not under /v1. A policy's pattern may backtrack, hence the pool.
  const scan = { schema: { hide: true, body: scanRequest } };
  app.post("/playground/scan", scan, async (request, reply) =>
    sendJson(reply, await pool.runToJson("scan", bodyText(request))),
  );
}

/** Relative to the built server, which is in `dist`. */
const urlOf = (name: string) => new URL(`playground/${name}`, import.meta.url);

async function sendFile(reply: FastifyReply, name: string) {
  const bytes = await readFile(urlOf(name)).catch(() => undefined);
  if (!bytes) return reply.callNotFound();
  return reply.headers({ ...HEADERS, "content-type": TYPES[extname(name)] }).send(bytes);
}
