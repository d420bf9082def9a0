import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { expect, onTestFinished, test, vi } from "vitest";
import { createServer } from "../fixtures/sdk-server.js";
import { LIMITS } from "../limits.js";
import { Subscriptions } from "./subscriptions.js";

test("a stream that drops is opened again, and the gap is reported", async () => {
  let handler = createMcpHandler(createServer);
  const fetch = (url, init) => handler.fetch(new Request(url, init));
  const client = new Client(
    { name: "test", version: "1" },
    { versionNegotiation: { mode: "auto" } },
  );
  await client.connect(
    new StreamableHTTPClientTransport(new URL("http://127.0.0.1/mcp"), { fetch }),
  );
  onTestFinished(() => client.close());
  const [onGap, onChanged] = [vi.fn(), vi.fn()];
  client.setNotificationHandler("notifications/tools/list_changed", onChanged);
  await new Subscriptions(LIMITS, onGap).attach(client);

  const old = handler;
  handler = createMcpHandler(createServer);
  await old.close();
  await vi.waitFor(() => expect(onGap).toHaveBeenCalledOnce());
  handler.notify.toolsChanged();
  await vi.waitFor(() => expect(onChanged).toHaveBeenCalledOnce());
});
