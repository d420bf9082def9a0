import { brandError } from "@factgate/path/internal";

export type ProjectionErrorCode =
  "no_contract" | "ambiguous_match" | "budget_too_small" | "too_large";

/**
 * Why there is no projection or no prompt. The message holds nothing from a reply.
 *
 * @example
 * try {
 *   toPrompt({ matched: [], unmatched: [] }, { budget: 1 });
 * } catch (error) {
 *   if (error instanceof ProjectionError) console.log(error.code); // budget_too_small
 * }
 */
export class ProjectionError extends Error {
  static {
    brandError(ProjectionError, "ProjectionError");
  }

  override readonly name = "ProjectionError";
  readonly code: ProjectionErrorCode;

  constructor(code: ProjectionErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
