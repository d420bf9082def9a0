// What the routes for operators give.
import * as z from "zod";
import { more } from "./shapes.js";

const time = z.iso.datetime();

const attempts = {
  last_success_at: time.nullable(),
  last_error: z.object({ code: z.string(), message: z.string(), at: time }).nullable(),
};

const issue = z.object({
  code: z.string(),
  message: z.string(),
  file: z.string(),
  line: z.int(),
  column: z.int(),
  path: z.string(),
});

const setStatus = z.object({
  set: z.string(),
  revision: z.string().nullable().describe("The one that is published"),
  latest_revision: z.string(),
  schemas: z.array(z.string()),
  issues: z.array(issue).describe("Why the latest revision is not published"),
  more,
});

export const statusAnswer = z.object({
  cache: z.object({
    source: z.enum(["local", "disk", "remote"]),
    revision: z.string().nullable(),
    etag: z.string().nullable(),
    schemas: z.array(z.string()),
    ...attempts,
  }),
  syncer: z.object({ sets: z.array(setStatus), ...attempts }).nullable(),
});

export const openApiDocument = z.looseObject({
  openapi: z.string(),
  info: z.looseObject({ title: z.string(), version: z.string() }),
  paths: z.record(z.string(), z.looseObject({})),
});
