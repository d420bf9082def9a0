import { getOwn } from "@factgate/path/internal";
import { type Part, toolSampleOf, unwrapToolResult } from "@factgate/projection/internal";
import { unenforcedArguments } from "../unenforced-arguments.js";
import type { ActivePolicy } from "./policy.js";
import { type Answer, failure, INVALID_PARAMS, type ReplyFilter, replyTo } from "./rpc.js";
import { safeError } from "./safe-error.js";
import { type Call, rebuildResult, refusedCall } from "./tool-result.js";
import { treatmentOf } from "./treatment.js";

const COULD_NOT_ASK =
  "The tool was not called: its contract could not be fetched. Try again later.";
const NO_TASK = "This tool cannot be called as a task, whose result would skip its contract.";

/** Refuses a `tools/call`, or says what is to be done with its reply. */
export async function admitCall(
  params: unknown,
  policy: ActivePolicy,
): Promise<Answer | ReplyFilter> {
  const name = getOwn(params, "name");
  if (typeof name !== "string") return failure(INVALID_PARAMS, "Name a tool.");
  const { schema, candidates, action } = await treatmentOf(name, policy);
  if (candidates.couldNotAsk) return { result: refusedCall(COULD_NOT_ASK) };
  if (action === "hide") return failure(INVALID_PARAMS, "There is no such tool.");
  if (action === "rebuild" && getOwn(params, "task")) return failure(INVALID_PARAMS, NO_TASK);
  const unenforced = unenforcedArguments([candidates.own, ...candidates.variants]);
  if (unenforced !== undefined) return { result: refusedCall(unenforced) };

  if (action === "pass") return passReply(schema, policy);
  return rebuildReply({ schema, candidates, arguments: getOwn(params, "arguments") ?? {}, policy });
}

function passReply(schema: string, policy: ActivePolicy): ReplyFilter {
  return async (reply, data) => {
    policy.tasks.note(reply.result);
    if (policy.record && !asksForInput(reply.result)) {
      await record(schema, unwrapToolResult(getOwn(data, "result")), policy);
    }
    return reply;
  };
}

function rebuildReply(call: Call): ReplyFilter {
  return async (reply, data) => {
    if (reply.error) return replyTo(reply.id, { error: safeError(getOwn(data, "error")) });
    if (asksForInput(reply.result)) return replyTo(reply.id, questionIn(reply.result));
    const result = getOwn(data, "result");
    const part = unwrapToolResult(result);
    if (call.policy.record) await record(call.schema, part, call.policy);
    return replyTo(reply.id, { result: await rebuildResult(result, part, call) });
  };
}

async function record(schema: string, part: Part, policy: ActivePolicy): Promise<void> {
  const sample = toolSampleOf(part);
  if (sample) await policy.record?.(schema, sample.data, sample.text);
}

function asksForInput(result: unknown): boolean {
  return getOwn(result, "resultType") === "input_required";
}

/** A request for input, without any content that came with it. */
function questionIn(result: unknown): Answer {
  const keys = ["resultType", "inputRequests", "requestState"];
  return { result: Object.fromEntries(keys.map((key) => [key, getOwn(result, key)])) };
}
