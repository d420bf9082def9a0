import { json } from "node:stream/consumers";
import { listen } from "./http.js";
import { closed, MEDIA, STRING } from "./schemas.js";

export const CREATE = "POST /v1/formats/default/runs";
export const REPORT = {
  output_schema: { name: "report", schema: closed({ title: STRING, file: MEDIA }) },
};

/** A new run, and a way to call its routes on any server. */
export async function newRun(server, request = REPORT, headers = {}, route = CREATE) {
  const { body: run } = await server.call(route, request, headers);
  const post = (on, step, body) => on.call(`POST /v1/runs/${run.id}/${step}`, body, headers);
  const read = async (on) => (await on.call(`GET /v1/runs/${run.id}`, undefined, headers)).body;
  return { ...run, post, read };
}

export const NOTE = { output_schema: { name: "note", schema: closed({ order: STRING }) } };

/** A new run of the format `f`, with the schema of {@link NOTE}. */
export const newNote = (server, request = {}, headers = {}) =>
  newRun(server, { ...NOTE, ...request }, headers, "POST /v1/formats/f/runs");

/** Stands in for a paid model API. `answer` gives the object, or nothing for an outage. */
export async function standInModel() {
  const model = { calls: 0, answer: () => undefined };
  const { url } = await listen(async (request, response) => {
    await json(request);
    model.calls++;
    const output = await model.answer();
    const choices = [{ finish_reason: "stop", message: { content: JSON.stringify(output) } }];
    response.writeHead(output ? 200 : 503, {
      "content-type": "application/json",
      "x-should-retry": "false",
    });
    response.end(JSON.stringify({ choices }));
  });
  return Object.assign(model, {
    env: { FACTGATE_EXTRACTOR_MODEL: "stand-in", OPENAI_BASE_URL: url },
  });
}

export const formatFile = (yaml, body = "") => `---\ntype: format\n${yaml}\n---\n${body}`;
export const codeOf = ({ status, body }) => `${status} ${body.error?.code ?? ""}`.trim();
