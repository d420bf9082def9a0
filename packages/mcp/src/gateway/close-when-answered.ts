import type { Transport } from "@modelcontextprotocol/server";

/** A call may be waiting for a human, or its answer for a client that does not read. */
const MAX_WAIT_MS = 3000;

/** After the signal, closes a client's transport as soon as no request about tools lacks its answer. */
export function closeWhenAnswered(transport: Transport, signal: AbortSignal): void {
  const open = new Set<unknown>();
  const close = () => void transport.close();
  const settle = (id?: unknown): void => {
    open.delete(id);
    if (signal.aborted && open.size === 0) close();
  };

  const { onmessage } = transport;
  transport.onmessage = (message, extra) => {
    onmessage?.(message, extra);
    if (!("method" in message)) return;
    if ("id" in message && message.method.startsWith("tools/")) open.add(message.id);
    if (message.method === "notifications/cancelled") settle(message.params?.requestId);
  };
  const send = transport.send.bind(transport);
  transport.send = async (message, options) => {
    await send(message, options);
    if (!("method" in message)) settle(message.id);
  };

  const onAbort = (): void => {
    setTimeout(close, MAX_WAIT_MS).unref();
    setImmediate(settle);
  };
  if (signal.aborted) onAbort();
  else signal.addEventListener("abort", onAbort);
}
