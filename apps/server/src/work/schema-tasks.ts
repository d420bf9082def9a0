import { toStrict } from "@factgate/schema-subset";
import { checkDocument, locateInDocument, pointerToSchema } from "@factgate/schema-subset/internal";
import type * as z from "zod";
import {
  type checkAnswer,
  checkRequest,
  schemaRequest,
  type strictAnswer,
} from "../routes/schema-shapes.js";
import { shorten } from "../shorten.js";

/** The answer to a body for `/v1/schemas/check`. */
export function check(body: string): z.infer<typeof checkAnswer> {
  const { schema, target, locate } = checkRequest.parse(JSON.parse(body));
  const findViolations = locate ? locateInDocument : checkDocument;
  const { listed, more } = shorten(findViolations(schema, { target }));
  const path = pointerToSchema(schema);
  return { violations: listed, more, schema_path: path === "#" ? undefined : path };
}

/** The answer to a body for `/v1/schemas/strict`. */
export function strict(body: string): z.infer<typeof strictAnswer> {
  const { schema, target } = schemaRequest.parse(JSON.parse(body));
  const rewrite = toStrict(schema, { target });
  const { listed, more } = shorten(rewrite.notes);
  return { schema: rewrite.schema, notes: listed, more };
}
