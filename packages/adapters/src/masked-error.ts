import { isObject } from "@factgate/path/internal";
import { receiveError, withMarks } from "@factgate/projection/internal";

/** What callers tell errors apart by. The other fields, and `cause`, may hold a whole request. */
const KEPT_FIELDS = ["name", "code", "status", "statusCode"];

/** What a tool threw, as an error of the same class whose message a model may read. */
export function maskedError(thrown: unknown): unknown {
  if (!isObject(thrown)) return maskedMessage(thrown);
  const error = new Error(maskedMessage(thrown.message));
  if (thrown instanceof Error) Object.setPrototypeOf(error, Object.getPrototypeOf(thrown));
  for (const field of KEPT_FIELDS) {
    const value = thrown[field];
    if (typeof value !== "string" && typeof value !== "number") continue;
    // Assigning would fail where the class has only a getter, as DOMException does.
    const enumerable = field !== "name";
    Object.defineProperty(error, field, { value, enumerable, writable: true, configurable: true });
  }
  return error;
}

function maskedMessage(message: unknown): string {
  const reception = receiveError([typeof message === "string" ? message : ""]);
  const { error, notes = [] } = withMarks(reception);
  return [error, ...notes].join("\n");
}
