import { errorEnvelope } from "@factgate/client/internal";
import { fastifySwagger } from "@fastify/swagger";
import type { FastifyInstance } from "fastify";
import { jsonSchemaTransform } from "fastify-type-provider-zod";
import * as z from "zod";
import manifest from "../../package.json" with { type: "json" };
import { ANSWER_SHAPES, REQUEST_SHAPES } from "../routes/named-shapes.js";
import { nameSchemas } from "./schema-names.js";

declare module "fastify" {
  interface FastifyContextConfig {
    /** For the document, which would otherwise call every body required. */
    hasOptionalBody?: boolean;
  }
}

type Route = Parameters<typeof jsonSchemaTransform>[0];

const WEBHOOKS = {
  "run.settled": {
    post: {
      operationId: "runSettled",
      summary: "Sent to a format's webhook_url, signed by Standard Webhooks",
      parameters: ["webhook-id", "webhook-timestamp", "webhook-signature"].map((name) => ({
        name,
        in: "header",
        required: true,
        schema: { type: "string" },
      })),
      requestBody: {
        required: true,
        content: { "application/json": { schema: { $ref: "#/components/schemas/RunEvent" } } },
      },
      responses: {
        "2XX": { description: "It is delivered" },
        410: { description: "It is not sent again" },
        default: { description: "It is sent again, after Retry-After if that is given" },
      },
    },
  },
};

/** Makes `app.swagger()` describe every route that is added later. */
export async function describeRoutes(app: FastifyInstance): Promise<void> {
  const optionalBodies = new Set<unknown>();
  let names: ReturnType<typeof nameSchemas> | undefined;
  await app.register(fastifySwagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "factgate", version: manifest.version },
      components: { securitySchemes: { bearer: { type: "http", scheme: "bearer" } } },
    },
    transform: (document) => {
      const { schema = {}, route } = document;
      const response = {
        ...Object(schema.response ?? { 200: z.unknown() }),
        default: errorEnvelope,
      };
      const security = route.config?.openTo === "anyone" ? [] : [{ bearer: [] }];
      if (route.config?.hasOptionalBody) optionalBodies.add(schema.operationId);
      const described = jsonSchemaTransform({
        ...document,
        schema: { ...schema, response, security },
      });
      names ??= nameSchemas(namedSchemas(document));
      return { ...described, schema: Object(names.refer(described.schema)) };
    },
    transformObject: (document) => {
      if (!("openapiObject" in document)) return document.swaggerObject;
      const { paths = {}, components } = document.openapiObject;
      for (const operation of Object.values(paths).map((methods) => methods?.post)) {
        if (!operation?.requestBody || !optionalBodies.has(operation.operationId)) continue;
        Object.assign(operation.requestBody, { required: false });
      }
      const added = { webhooks: WEBHOOKS, components: { ...components, schemas: names?.schemas } };
      return Object.assign(document.openapiObject, added);
    },
  });
}

/** Each named shape, as it would be written for this route. */
function namedSchemas(route: Route): Record<string, Record<string, unknown>> {
  const convert = (schema: Route["schema"]) => jsonSchemaTransform({ ...route, schema }).schema;
  const requests = Object.entries(REQUEST_SHAPES).map(([name, body]) => [
    name,
    convert({ body }).body,
  ]);
  const answers = convert({ response: ANSWER_SHAPES }).response;
  return { ...Object.fromEntries(requests), ...Object(answers) };
}
