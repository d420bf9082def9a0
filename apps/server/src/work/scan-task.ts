import { type Policy, parsePolicy } from "@factgate/contract-dsl/policy";
import { ConversationError, createConversation } from "@factgate/conversation";
import { type Issue, IssueError } from "@factgate/okf";
import { parseJson } from "@factgate/path";
import { textWithoutBinary } from "@factgate/projection/internal";
import { ApiError } from "../http/api-error.js";
import { type ScanAnswer, scanRequest } from "../routes/scan-shapes.js";
import { shorten } from "../shorten.js";

/** More handles than fit into the part of a result that the page shows. */
const MAX_SPANS = 3000;
const NO_LEARN =
  "The playground refuses learn, since it would read the server's files. Paste their text with yours.";

/** The answer to a body for `/playground/scan`. Its conversation is in memory, and ends with it. */
export async function scan(body: string): Promise<ScanAnswer> {
  const request = scanRequest.parse(parseJson(body));
  const readable = textWithoutBinary(request.text);
  try {
    const conversation = createConversation({ contracts: [], ...readPolicy(request.policy) });
    const { text, spans } = await conversation.scan(readable);
    const { listed } = shorten(spans, MAX_SPANS);
    return { text, spans: listed, count: spans.length, hadBinary: readable !== request.text };
  } catch (error) {
    throw error instanceof ConversationError ? new ApiError(422, error.code, error.message) : error;
  }
}

function readPolicy(text: string): Policy {
  try {
    return parsePolicy(text);
  } catch (error) {
    if (!(error instanceof IssueError)) throw error;
    const { listed, more } = shorten(error.issues.map(reworded));
    throw new ApiError(422, "invalid_policy", "The policy has issues.", { issues: listed, more });
  }
}

function reworded(issue: Issue): Issue {
  return issue.path === "learn" ? { ...issue, message: NO_LEARN } : issue;
}
