import {
  errorView,
  sampleTextOf,
  unwrapToolResult,
  valuesOf,
} from "@factgate/conversation/internal";
import { getOwn, isObject } from "@factgate/path/internal";
import type { ContractSource, Drift } from "@factgate/projection";
import { type Candidates, candidatesFor, driftWarning } from "@factgate/projection/internal";
import { unenforcedArguments } from "../unenforced-arguments.js";
import { rebuildResult, refusedCall } from "./tool-result.js";

export interface McpPolicy {
  readonly contracts: ContractSource;
  /** A tool's schema id is this and then its name. */
  readonly prefix?: string;
  /** What becomes of tools without a contract. Default `pass`. */
  readonly unmatched?: "pass" | "fallback" | "hide";
  /**
   * Is given the data of each result, unprojected. `text` is set if the result is better read as
   * text, and is also the `data` if there is no other.
   */
  readonly record?: (schemaId: string, data: unknown, text?: string) => void | Promise<void>;
  /** Is told what was left out or looks wrong, in words that hold no data. */
  readonly warn?: (message: string) => void;
}

/** A policy, and what it remembers while one relay runs. */
export interface ActivePolicy extends McpPolicy {
  /** Warns once for each contract and code. */
  readonly warnOfDrift: (contract: string, drift: readonly Drift[]) => void;
}

export function activate(policy: McpPolicy): ActivePolicy {
  const told = new Set<string>();
  const warnOfDrift: ActivePolicy["warnOfDrift"] = (contract, drift) => {
    for (const one of drift) {
      const subject = `${one.code} ${contract}`;
      if (!told.has(subject)) policy.warn?.(driftWarning(contract, one));
      told.add(subject);
    }
  };
  return { ...policy, warnOfDrift };
}

export type Message = Record<string, unknown>;

export interface RpcError {
  readonly code: number;
  readonly message: string;
}

/** The relay's own answer to a request that goes no further. */
export type Refusal = { readonly error: RpcError } | { readonly result: Message };

/**
 * Gives the reply to send on, which is the same object if nothing changed. `exact` gives the
 * reply with its long integers as text, which suits data but would break a schema.
 */
export type ReplyFilter = (reply: Message, exact: () => unknown) => Promise<Message>;

export const INTERNAL_ERROR = -32603;
const INVALID_PARAMS = -32602;
const METHOD_NOT_FOUND = -32601;
const HIDDEN_METHODS = /^(?:resources|prompts|completion)\//;

/** Refuses a client's request, or says what is to be done with its reply. */
export async function admit(
  request: Message,
  policy: ActivePolicy,
): Promise<Refusal | ReplyFilter> {
  const { method, params } = request;
  if (method === "tools/call") return admitCall(params, policy);
  if (method === "tools/list") return (reply) => filterTools(reply, policy);
  if (policy.unmatched === "hide" && HIDDEN_METHODS.test(String(method))) {
    return {
      error: { code: METHOD_NOT_FOUND, message: "Only tools that have a contract are offered." },
    };
  }
  return async (reply) => reply;
}

interface Treatment {
  readonly schema: string;
  readonly candidates: Candidates;
  readonly hasContract: boolean;
  readonly action: "rebuild" | "pass" | "hide";
}

async function treatmentOf(name: string, policy: McpPolicy): Promise<Treatment> {
  const { contracts, prefix = "", unmatched = "pass" } = policy;
  const schema = prefix + name;
  const candidates = await candidatesFor(contracts, schema);
  const hasContract = candidates.own !== undefined || candidates.variants.length > 0;
  const action = hasContract || unmatched === "fallback" ? "rebuild" : unmatched;
  return { schema, candidates, hasContract, action };
}

async function admitCall(params: unknown, policy: ActivePolicy): Promise<Refusal | ReplyFilter> {
  const name = getOwn(params, "name");
  if (typeof name !== "string") return { error: { code: INVALID_PARAMS, message: "Name a tool." } };
  const { schema, candidates, action } = await treatmentOf(name, policy);
  if (action === "hide")
    return { error: { code: INVALID_PARAMS, message: "There is no such tool." } };
  if (action === "rebuild" && getOwn(params, "task")) {
    const message = "This tool cannot be called as a task, whose result would skip its contract.";
    return { error: { code: INVALID_PARAMS, message } };
  }
  const unenforced = unenforcedArguments([candidates.own, ...candidates.variants]);
  if (unenforced !== undefined) return { result: refusedCall(unenforced) };

  return async (reply, exact) => {
    if (getOwn(reply.result, "resultType") === "input_required") return reply;
    if (action === "pass" && !policy.record) return reply;
    const result = getOwn(exact(), "result");
    const part = unwrapToolResult(result);
    const text = sampleTextOf(part);
    const [data = text] = valuesOf(part);
    if (data !== undefined) await policy.record?.(schema, data, text);

    if (action === "pass") return reply;
    const given = getOwn(params, "arguments") ?? {};
    const call = { schema, candidates, arguments: given, onDrift: policy.warnOfDrift };
    const answer = reply.error
      ? { error: safeError(reply.error) }
      : { result: await rebuildResult(result, part, call) };
    return { jsonrpc: "2.0", id: reply.id, ...answer };
  };
}

function safeError(error: unknown): RpcError {
  const code = getOwn(error, "code");
  const message = getOwn(error, "message");
  return {
    code: typeof code === "number" ? code : INTERNAL_ERROR,
    message: errorView(typeof message === "string" ? [message] : []).error,
  };
}

/** A client holds a result to the tool's `outputSchema`, which a rebuilt one no longer fits. */
async function filterTools(reply: Message, policy: McpPolicy): Promise<Message> {
  const { result } = reply;
  if (!isObject(result) || !Array.isArray(result.tools)) return reply;
  const treated = await Promise.all(
    result.tools
      .filter(isObject)
      .map(async (tool) => ({ tool, ...(await treatmentOf(String(tool.name), policy)) })),
  );
  if (treated[0] && !treated.some(({ hasContract }) => hasContract)) {
    policy.warn?.(
      `None of the listed tools has a contract. One would need "schema: ${treated[0].schema}".`,
    );
  }
  const tools = treated.flatMap(({ tool, action }) => {
    const { outputSchema, ...rest } = tool;
    return action === "hide" ? [] : [action === "pass" ? tool : rest];
  });
  return { ...reply, result: { ...result, tools } };
}
