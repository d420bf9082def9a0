import { getOwn, listAt } from "@factgate/path/internal";
import { receiveError, withMarks } from "@factgate/projection/internal";
import { INTERNAL_ERROR, type Message, type RpcError } from "./rpc.js";

const URL_ELICITATION = -32042;
const UNSUPPORTED_VERSION = -32022;
const VERSION = /^(?:DRAFT-\d{4}-v\d+|\d{4}-\d\d-\d\d)$/;

/** The error of a tool with a contract: its message masked, and only the protocol's own `data`. */
export function safeError(error: unknown): RpcError {
  const code = getOwn(error, "code");
  return {
    code: typeof code === "number" ? code : INTERNAL_ERROR,
    message: safeMessage(error),
    data: protocolData(code, getOwn(error, "data")),
  };
}

function protocolData(code: unknown, data: unknown): Message | undefined {
  if (code === URL_ELICITATION) {
    return { elicitations: listAt(data, "elicitations").map(safeElicitation) };
  }
  if (code !== UNSUPPORTED_VERSION) return undefined;
  const requested = getOwn(data, "requested");
  return {
    supported: listAt(data, "supported").filter(isVersion),
    requested: isVersion(requested) ? requested : undefined,
  };
}

/** The URL is where the user signs in, so it passes whole. */
function safeElicitation(elicitation: unknown): Message {
  return {
    mode: "url",
    elicitationId: textAt(elicitation, "elicitationId"),
    url: textAt(elicitation, "url"),
    message: safeMessage(elicitation),
  };
}

function safeMessage(holder: unknown): string {
  return withMarks(receiveError([textAt(holder, "message") ?? ""])).error;
}

function isVersion(value: unknown): boolean {
  return typeof value === "string" && VERSION.test(value);
}

function textAt(holder: unknown, key: string): string | undefined {
  const value = getOwn(holder, key);
  return typeof value === "string" ? value : undefined;
}
