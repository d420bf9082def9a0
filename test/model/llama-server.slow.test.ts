// The model's weights are blank, so this shows that a real server takes our requests, and we its answers.
import { join } from "node:path";
import OpenAI from "openai";
import { expect, onTestFinished, test } from "vitest";
import { blankModel } from "#test/blank-model";
import { folder } from "#test/folder";
import { freePort, untilOk } from "#test/http";
import { afterResult, EMAIL } from "#test/model/cases";
import { settingsFor } from "#test/model/chat";
import { WIRES } from "#test/model/wires";
import { lacks, start } from "#test/programs";
import { guardFetch } from "../../packages/model/dist/index.js";

// This server's first event on Responses has no `output`, which the SDK's helper for streams needs.
const SPOKEN = WIRES.filter(({ name }) => !/AI SDK|Responses, streamed/.test(name));

test.skipIf(lacks("llama-server"))(
  "a real llama-server answers on all three protocols",
  async () => {
    const [model, port] = [join(folder({ "m.gguf": blankModel() }), "m.gguf"), await freePort()];
    const flags = `--host 127.0.0.1 --port ${port} --offline --ctx-size 8192 --threads 1 --chat-template chatml --model`;
    const server = start("llama-server", [...flags.split(" "), model]);
    onTestFinished(() => server.stop());
    await untilOk(`http://127.0.0.1:${port}/health`);

    for (const { name, open } of SPOKEN) {
      const sent: string[] = [];
      const send: typeof fetch = (url, init) => {
        sent.push(String(init?.body));
        return fetch(url, init);
      };
      const { ask } = open({}, { fetch: send, baseURL: `http://127.0.0.1:${port}/v1` });
      const { outputTokens } = await ask({
        ...afterResult("find", EMAIL),
        system: `Help ${EMAIL}.`,
      });
      expect(outputTokens, name).toBeGreaterThan(0);
      expect(sent, name).toEqual([expect.stringContaining("[email~")]);
      expect(sent[0], name).not.toContain(EMAIL);
    }

    const openai = new OpenAI(settingsFor(guardFetch(), `http://127.0.0.1:${port}/v1`));
    const request = { model: "m", input: EMAIL, max_output_tokens: 16, stream: true } as const;
    const types: string[] = [];
    for await (const { type } of await openai.responses.create(request)) types.push(type);
    expect([types[0], types.at(-1)]).toEqual([
      "response.created",
      expect.stringMatching(/complete/),
    ]);
  },
);
