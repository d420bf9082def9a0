import type { FastifyRequest } from "fastify";

declare module "fastify" {
  interface FastifyRequest {
    /** A JSON body as it was sent. */
    bodyBytes: Buffer | undefined;
  }
}

/**
 * A JSON body's text, without a byte-order mark, for a worker. Writing the parsed body out again
 * would take as long as parsing it did, and would turn `1e999` into `null`.
 */
export function bodyText({ bodyBytes }: FastifyRequest): string {
  return new TextDecoder().decode(bodyBytes);
}
