import { brandError, getOwn } from "@factgate/path/internal";

interface Particulars {
  readonly status?: number | null;
  readonly details?: Readonly<Record<string, unknown>>;
  readonly requestId?: string | null;
}

/**
 * A refusal by the server, or a fault that the client found. It never holds the key.
 *
 * @example
 * if (error instanceof ClientError && error.code === "run_finished") return;
 */
export class ClientError extends Error {
  static {
    brandError(ClientError, "ClientError");
  }

  override readonly name = "ClientError";
  readonly code: string;
  /** The HTTP status, or `null` if there was no answer. */
  readonly status: number | null;
  readonly details: Readonly<Record<string, unknown>>;
  /** What the server's log calls the request. */
  readonly requestId: string | null;

  constructor(code: string, message: string, particulars: Particulars = {}) {
    super(message);
    this.code = code;
    this.status = particulars.status ?? null;
    this.details = particulars.details ?? {};
    this.requestId = particulars.requestId ?? null;
  }
}

/** A mistake in a call, found before anything was sent. */
export function invalidArgument(message: string): ClientError {
  return new ClientError("invalid_argument", message);
}

/** A failure of the system's. Only its code is kept, since its message may quote a path or a URL. */
export function systemFailure(code: string, message: string, cause: unknown): ClientError {
  const reason = getOwn(cause, "code");
  return new ClientError(code, message, { details: typeof reason === "string" ? { reason } : {} });
}
