import { randomUUID } from "node:crypto";
import { STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import {
  type ConnectionError,
  type FastifyReply,
  type FastifyRequest,
  fastify,
  LogController,
} from "fastify";
import { validatorCompiler, type ZodTypeProvider } from "fastify-type-provider-zod";
import { loggable } from "../loggable.js";
import type { Settings } from "../settings.js";
import { errorForStatus, toApiError } from "./api-error.js";
import { parseJsonBody } from "./json-body.js";
import { describeRoutes } from "./openapi.js";

/** By then every task that is at work has ended. */
const BUSY_SECONDS = 5;

export type App = ReturnType<typeof createFastify>;

/** Fastify without routes: JSON bodies, the error envelope, the log and the OpenAPI document. */
export async function createHttpServer(settings: Settings): Promise<App> {
  const app = createFastify(settings);
  app.setValidatorCompiler(validatorCompiler);
  // Response schemas serve the compiler and the document. Running them would only cost time.
  app.setSerializerCompiler(() => (data) => JSON.stringify(data));
  app.removeAllContentTypeParsers();
  app.decorateRequest("bodyBytes");
  // As bytes, because Fastify's reader of text hides those that are not UTF-8.
  app.addContentTypeParser(
    "application/json",
    { parseAs: "buffer" },
    async (request: FastifyRequest, bytes: Buffer) => {
      request.bodyBytes = bytes;
      return parseJsonBody(request, bytes);
    },
  );
  app.setErrorHandler(sendError);
  app.setNotFoundHandler((request, reply) => sendError(errorForStatus(404), request, reply));
  app.addHook("onResponse", ({ id, log, method, routeOptions }, reply, done) => {
    // The route, because a URL can hold a schema id, a file name or a media token.
    const ms = Math.round(reply.elapsedTime);
    log.info(
      { request_id: id, method, route: routeOptions.url, status: reply.statusCode, ms },
      "request",
    );
    done();
  });
  await describeRoutes(app);
  return app;
}

function createFastify({ logLevel, maxBodyBytes }: Settings) {
  return fastify({
    bodyLimit: maxBodyBytes,
    // pino's own stream blocks the thread while a pipe is full.
    logger: { level: logLevel, stream: process.stdout },
    // A child logger for each request costs more than naming the request in its one or two lines.
    childLoggerFactory: (logger) => logger,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    return503OnClosing: false,
    routerOptions: { maxParamLength: 1000 },
    frameworkErrors: sendError,
    clientErrorHandler: refuseConnection,
  }).withTypeProvider<ZodTypeProvider>();
}

function sendError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const answer = toApiError(error);
  if (answer.status === 500 || answer.cause)
    request.log.error({ request_id: request.id, error: loggable(error) }, "request failed");
  if (answer.status === 401) reply.header("www-authenticate", "Bearer");
  if (answer.code === "busy") reply.header("retry-after", BUSY_SECONDS);
  // Fastify would close the socket, and a client that is still sending would lose the answer.
  if (answer.status === 413) reply.removeHeader("connection");
  reply.code(answer.status).send(answer.envelope(request.id));
}

/** What is not even HTTP gets the envelope too. */
function refuseConnection({ code }: ConnectionError, socket: Socket): void {
  const status = code === "HPE_HEADER_OVERFLOW" ? 431 : 400;
  const body = JSON.stringify(errorForStatus(status).envelope(randomUUID()));
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nContent-Type: application/json\r\nContent-Length: ${body.length}\r\nConnection: close`;
  if (socket.writable) socket.write(`${head}\r\n\r\n${body}`);
  socket.destroy();
}
