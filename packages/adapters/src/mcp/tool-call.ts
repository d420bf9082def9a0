import { sampleTextOf, unwrapToolResult, valuesOf } from "@factgate/conversation/internal";
import { getOwn } from "@factgate/path/internal";
import { unenforcedArguments } from "../unenforced-arguments.js";
import { type ActivePolicy, treatmentOf } from "./policy.js";
import { type Answer, failure, INVALID_PARAMS, type ReplyFilter, replyTo } from "./rpc.js";
import { safeError } from "./safe-error.js";
import { rebuildResult, refusedCall } from "./tool-result.js";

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

  return async (reply, exact) => {
    if (action === "pass") policy.tasks.note(reply.result);
    if (getOwn(reply.result, "resultType") === "input_required") {
      return action === "pass" ? reply : replyTo(reply.id, questionIn(reply.result));
    }
    if (action === "pass" && !policy.record) return reply;
    const result = getOwn(exact, "result");
    const part = unwrapToolResult(result);
    const text = sampleTextOf(part);
    const [data = text] = valuesOf(part);
    if (data !== undefined) await policy.record?.(schema, data, text);

    if (action === "pass") return reply;
    if (reply.error) return replyTo(reply.id, { error: safeError(getOwn(exact, "error")) });
    const call = { schema, candidates, arguments: getOwn(params, "arguments") ?? {}, policy };
    return replyTo(reply.id, { result: await rebuildResult(result, part, call) });
  };
}

/** A request for input, without any content that came with it. */
function questionIn(result: unknown): Answer {
  const keys = ["resultType", "inputRequests", "requestState"];
  return { result: Object.fromEntries(keys.map((key) => [key, getOwn(result, key)])) };
}
