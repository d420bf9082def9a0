export type ProjectionErrorCode =
  "no_contract" | "ambiguous_match" | "budget_too_small" | "too_large";

/** Why there is no projection or no prompt. The message holds nothing from a reply. */
export class ProjectionError extends Error {
  override readonly name = "ProjectionError";
  readonly code: ProjectionErrorCode;

  constructor(code: ProjectionErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
