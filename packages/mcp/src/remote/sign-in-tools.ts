// A server that wants a sign-in before it lists its tools would be invisible to the model, and few
// users read a gateway's stderr. So one tool stands in for the server's own until they are known.
import type { CallToolResult, Tool } from "@modelcontextprotocol/server";
import { SignInNeeded } from "../gateway/failure.js";
import type { Upstream } from "../gateway/upstream.js";

const NAME = "check_sign_in";

/** The stand-in, if any server needs it. */
export function signInTools(upstreams: readonly Upstream[]): Tool[] {
  const needs = needsOf(upstreams);
  if (needs.length === 0) return [];
  const description = [
    "Some tools are missing until the user has signed in.",
    ...needs,
    "Call this afterwards to load them.",
  ].join("\n");
  const inputSchema = { type: "object" as const, properties: {} };
  return [{ name: NAME, description, inputSchema, annotations: { readOnlyHint: true } }];
}

/** The stand-in's result, once the servers have been tried again. Nothing for any other name. */
export function signInResult(
  name: string,
  upstreams: readonly Upstream[],
): CallToolResult | undefined {
  if (name !== NAME) return undefined;
  const text = needsOf(upstreams).join("\n") || "No server waits for a sign-in.";
  return { content: [{ type: "text", text }] };
}

function needsOf(upstreams: readonly Upstream[]): string[] {
  return upstreams.flatMap(({ name, tools, failure }) =>
    !tools && failure instanceof SignInNeeded ? `The server ${name} ${failure.message}` : [],
  );
}
