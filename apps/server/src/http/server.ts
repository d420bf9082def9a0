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
import { logStream } from "./log-stream.js";
import { describeRoutes } from "./openapi.js";
import { readBody } from "./read-body.js";

export type App = ReturnType<typeof createFastify>;

/** Fastify without routes: JSON bodies, the error envelope, the log and the OpenAPI document. */
export async function createHttpServer(settings: Settings): Promise<App> {
  const app = createFastify(settings);
  app.setValidatorCompiler(validatorCompiler);
  // Response schemas serve the compiler and the document. Running them would only cost time.
  app.setSerializerCompiler(() => (data) => JSON.stringify(data));
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("application/json", async (request: FastifyRequest) =>
    parseJsonBody(request, await readBody(request.raw, settings.maxBodyBytes)),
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

function createFastify({ logLevel }: Settings) {
  return fastify({
    logger: { level: logLevel, stream: logStream() },
    // A child logger for each request costs more than naming the request in its one or two lines.
    childLoggerFactory: (logger) => logger,
    logController: new LogController({
      disableRequestLogging: true,
    }),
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
