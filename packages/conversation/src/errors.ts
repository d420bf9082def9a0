import { TooManyValuesError } from "@factgate/detect";
import { brandError } from "@factgate/path/internal";
import { ProjectionError } from "@factgate/projection";

export type ConversationErrorCode =
  | "invalid_saved"
  | "invalid_option"
  | "recognizer_failed"
  | "state_failed"
  | "too_large"
  | "unavailable";

/**
 * Why a conversation cannot do something. The message holds nothing from a reply.
 *
 * @example
 * if (error instanceof ConversationError && error.code === "invalid_saved") startAnew();
 */
export class ConversationError extends Error {
  static {
    brandError(ConversationError, "ConversationError");
  }

  override readonly name = "ConversationError";
  readonly code: ConversationErrorCode;

  constructor(code: ConversationErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** What a model may be told of a failure. Only our own messages are known to hold no data. */
export function causeOf(error: unknown): string {
  const isOurs =
    error instanceof ConversationError ||
    error instanceof ProjectionError ||
    error instanceof TooManyValuesError;
  return isOurs ? error.message : "The guard around this tool failed.";
}

export function budgetTooSmall(budget: number): ConversationError {
  const message = `Nothing of it fits the budget of ${budget} characters.`;
  return new ConversationError("too_large", message);
}

export function isAbort(error: unknown): boolean {
  return (
    typeof error === "object" && error !== null && "name" in error && error.name === "AbortError"
  );
}

export function invalidOption(message: string): ConversationError {
  return new ConversationError("invalid_option", message);
}

export function checkOption(holds: boolean, message: string): void {
  if (!holds) throw invalidOption(message);
}
