import { closing, fileName } from "@factgate/client/internal";
import type { AgentBrief } from "@factgate/receipt";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { type CallToolResult, createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import type { FastifyReply, FastifyRequest } from "fastify";
import * as z from "zod";
import manifest from "../../package.json" with { type: "json" };
import { toApiError } from "../http/api-error.js";
import { loggable } from "../loggable.js";
import { forAgent } from "../runs/receipt-of.js";
import type { Run } from "../runs/run.js";
import type { RunServices } from "../runs/start-runs.js";

function isBase64(text: string): boolean {
  const digits = text.replace(/[\r\n]/g, "").replace(/==?$/, "");
  return digits.length % 4 !== 1 && !/[^\w+/-]/.test(digits);
}

const SAVE_FILE = {
  description: "Save a file with the run. It gives the media value to use in the output.",
  inputSchema: z
    .strictObject({
      file_name: fileName,
      content_base64: z
        .string()
        .refine(isBase64, "This is not base64.")
        .optional()
        .describe("The bytes"),
      text: z
        .string()
        .optional()
        .describe("The content of a text file, in place of content_base64"),
    })
    .refine(
      (file) => (file.text === undefined) !== (file.content_base64 === undefined),
      "Give content_base64 or text.",
    ),
};

const LIST_ARTIFACTS = {
  description: "List the files that this run has made.",
  inputSchema: z.object({}),
};
const FINISH = {
  description: "End the run. Call it last. It gives the receipt.",
  inputSchema: closing,
};

/** Answers one MCP request. Nothing is kept between two, so any replica can take the next. */
export async function serveMcp(
  services: RunServices,
  run: Run,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<void> {
  const brief = await services.open.brief(run);
  const handler = createMcpHandler(() => toolsOf(services, run, brief, request));
  reply.hijack();
  await toNodeHandler(handler)(request.raw, reply.raw, request.body);
}

function toolsOf(
  { runs, open }: RunServices,
  run: Run,
  { tool }: AgentBrief,
  { id, log }: FastifyRequest,
): McpServer {
  const server = new McpServer(
    { name: "factgate", version: manifest.version },
    { capabilities: { tools: { listChanged: false } } },
  );
  const answer = (work: Promise<object>): Promise<CallToolResult> =>
    work.then(resultOf, (error) => {
      const { status, code, message, details } = toApiError(error);
      if (status >= 500) log.error({ request_id: id, error: loggable(error) }, "tool failed");
      return { ...resultOf({ error: { code, message, details } }), isError: true };
    });

  if (tool) {
    const config = { description: tool.description, inputSchema: shownOnly(tool.parameters) };
    server.registerTool(tool.name, config, (output) =>
      answer(open.submit(run, output).then(() => ({ accepted: true }))),
    );
  }
  server.registerTool("list_artifacts", LIST_ARTIFACTS, () =>
    answer(open.artifacts(run).then((artifacts) => ({ artifacts }))),
  );
  server.registerTool("save_file", SAVE_FILE, ({ file_name, content_base64 = "", text }) => {
    const bytes = text === undefined ? Buffer.from(content_base64, "base64") : Buffer.from(text);
    return answer(open.upload(run, file_name, [bytes]));
  });
  server.registerTool("finish", FINISH, (input) => answer(runs.finish(run, input).then(forAgent)));
  return server;
}

/** A Standard Schema that lists a JSON Schema but checks nothing: a caller's must run in the pool. */
function shownOnly(schema: Record<string, unknown>) {
  const jsonSchema = { input: () => schema, output: () => schema };
  const validate = (value: unknown) => ({ value });
  return { "~standard": { version: 1, vendor: "factgate", validate, jsonSchema } } as const;
}

function resultOf(value: object): CallToolResult {
  return {
    content: [{ type: "text", text: JSON.stringify(value) }],
    structuredContent: { ...value },
  };
}
