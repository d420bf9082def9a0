import type { FastifyReply } from "fastify";

/** Answers with JSON that is text already, such as a worker's. */
export function sendJson(reply: FastifyReply, json: string): FastifyReply {
  return reply.type("application/json").send(json);
}
