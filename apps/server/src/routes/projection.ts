import type { ContractSet } from "@factgate/contract-dsl";
import type { ContractSource } from "@factgate/projection";
import type { Routing } from "@factgate/routing";
import type { FastifyRequest } from "fastify";
import { bodyText } from "../http/body-text.js";
import { sendJson } from "../http/send-json.js";
import type { App } from "../http/server.js";
import type { Metrics } from "../metrics.js";
import { withProjectionPort } from "../work/projection-port.js";
import type { WorkPool } from "../work/work-pool.js";
import { answerProject, answerRoute } from "./projection-answers.js";
import { projectAnswer, projectRequest, routeAnswer, routeRequest } from "./projection-shapes.js";

interface Parts {
  readonly cache: ContractSource;
  /** The cache's local contracts. */
  readonly baseline: ContractSet;
  readonly routing: Routing;
  readonly metrics: Metrics;
  readonly pool: WorkPool;
}

const PROJECT = {
  operationId: "project",
  summary: "Turn a reply into facts",
  body: projectRequest,
  response: { 200: projectAnswer },
};

const ROUTE = {
  operationId: "route",
  summary: "Choose a route for a reply",
  body: routeRequest,
  response: { 200: routeAnswer },
};

/** The contracts are the operator's, so a body's size bounds its cost. */
const MAX_SMALL_BYTES = 32 * 1024;

const isSmall = ({ bodyBytes }: FastifyRequest) => (bodyBytes?.length ?? 0) <= MAX_SMALL_BYTES;

export function addProjectionRoutes(app: App, parts: Parts): void {
  const { cache, baseline, routing, metrics, pool } = parts;
  const config = { longNumbers: "as_text" } as const;
  const forProject = { contracts: cache, count: metrics.countReplies };
  const forRoute = { ...routing, count: metrics.countReplies };

  app.post("/v1/project", { schema: PROJECT, config }, async (request, reply) => {
    if (isSmall(request)) return answerProject(request.body, forProject);
    const matching = baseline.contracts.filter(({ match, variantOf }) => match || variantOf);
    const input = { body: bodyText(request), matching };
    const json = withProjectionPort(forProject, (port) => pool.runToJson("project", input, port));
    return sendJson(reply, await json);
  });

  app.post("/v1/route", { schema: ROUTE, config }, async (request, reply) => {
    if (isSmall(request)) return answerRoute(request.body, forRoute);
    const { rules, contracts } = routing;
    const input = { body: bodyText(request), rules, contracts: contracts.contracts };
    const json = withProjectionPort(forRoute, (port) => pool.runToJson("route", input, port));
    return sendJson(reply, await json);
  });
}
