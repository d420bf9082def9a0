// An A2A client that never holds a raw reply. Run: node examples/agents/a2a.js
import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { Role } from "@a2a-js/sdk";
import { ClientFactory, ClientFactoryOptions } from "@a2a-js/sdk/client";
import { a2aInterceptor } from "@factgate/adapters";
import { loadContracts } from "@factgate/contract-dsl";
import { startAgent } from "./a2a-agent.js";

const agent = await startAgent();
const contracts = await loadContracts(fileURLToPath(new URL("../okf-contracts", import.meta.url)));
const options = ClientFactoryOptions.createFrom(ClientFactoryOptions.default, {
  clientConfig: { interceptors: [a2aInterceptor(contracts)] },
});
const client = await new ClientFactory(options).createFromUrl(agent.url);

const parts = [{ content: { $case: "text", value: "How did trip T-0412 go?" } }];
const ask = () => ({ message: { messageId: randomUUID(), role: Role.ROLE_USER, parts } });

const task = await client.sendMessage(ask());
console.log(JSON.stringify(task));
for await (const event of client.sendMessageStream(ask())) console.log(JSON.stringify(event));
console.log(JSON.stringify(await client.getTask({ id: task.id })));
console.log(JSON.stringify(await client.listTasks({ status: 0, includeArtifacts: true })));
agent.close();
