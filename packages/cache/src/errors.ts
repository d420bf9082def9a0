/** Why a snapshot was not fetched, activated, restored or saved. It shows in `status()`. */
export class SnapshotError extends Error {
  override readonly name = "SnapshotError";
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** The system's code for a failure, such as `ENOSPC`. Its message could hold a URL or a path. */
export function systemCodeOf(error: unknown): string {
  if (!(error instanceof Error)) return "unknown";
  return "code" in error && typeof error.code === "string" ? error.code : systemCodeOf(error.cause);
}
