// An A2A agent on loopback that answers every message with the cold-chain sample.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Role, TaskState } from "@a2a-js/sdk";
import { AgentEvent, DefaultRequestHandler, InMemoryTaskStore } from "@a2a-js/sdk/server";
import { agentCardHandler, jsonRpcHandler, UserBuilder } from "@a2a-js/sdk/server/express";
import express from "express";

const trip = JSON.parse(
  readFileSync(new URL("../samples/cold-chain.json", import.meta.url), "utf8"),
);
const parts = [{ content: { $case: "data", value: trip } }];

const executor = {
  async execute({ taskId, contextId }, bus) {
    const message = { messageId: randomUUID(), role: Role.ROLE_AGENT, parts };
    const working = { state: TaskState.TASK_STATE_WORKING };
    const done = { state: TaskState.TASK_STATE_COMPLETED, message };
    bus.publish(
      AgentEvent.task({ id: taskId, contextId, status: working, history: [], artifacts: [] }),
    );
    bus.publish(
      AgentEvent.artifactUpdate({ taskId, contextId, artifact: { artifactId: "trip", parts } }),
    );
    bus.publish(AgentEvent.statusUpdate({ taskId, contextId, status: done }));
    bus.finished();
  },
  async cancelTask() {},
};

export async function startAgent() {
  const app = express();
  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  const card = {
    name: "Carrier",
    description: "Reports on refrigerated trips.",
    version: "1.0.0",
    supportedInterfaces: [
      { url: `${url}/rpc`, protocolBinding: "JSONRPC", protocolVersion: "1.0" },
    ],
    capabilities: { streaming: true },
    skills: [],
  };
  const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), executor);
  app.use("/.well-known/agent-card.json", agentCardHandler({ agentCardProvider: requestHandler }));
  app.use("/rpc", jsonRpcHandler({ requestHandler, userBuilder: UserBuilder.noAuthentication }));
  return { url, close: () => server.close().closeAllConnections() };
}
