import { errorEnvelope } from "@factgate/client/internal";
import { fastifySwagger } from "@fastify/swagger";
import type { FastifyInstance } from "fastify";
import { jsonSchemaTransform } from "fastify-type-provider-zod";
import * as z from "zod";
import manifest from "../../package.json" with { type: "json" };

/** Makes `app.swagger()` describe every route that is added later. */
export async function describeRoutes(app: FastifyInstance): Promise<void> {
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
      return jsonSchemaTransform({ ...document, schema: { ...schema, response, security } });
    },
  });
}
