import { asJson, getOwn } from "@factgate/path/internal";

/** The schema id that a reply carries in its own `schema` string. */
export function schemaIdOf(data: unknown): string | null {
  const id = getOwn(asJson(data), "schema");
  return typeof id === "string" ? id : null;
}
