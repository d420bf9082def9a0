import type { Checked } from "./check-call.js";

type Check = (input: unknown, toolCallId: string) => Promise<Checked>;

/** A call between the model's request and its `execute`. */
export interface OpenCall {
  readonly checked: Promise<Checked>;
  /**
   * The SDK announces a call, and then decides on its approval. A call that is still `due` when it
   * is to run was decided on by a `toolApproval` that saw what the model wrote.
   */
  approval?: "due" | "decided";
}

/**
 * The hooks and `execute` share one decision about a call. Otherwise one that was refused, and so
 * needed no approval, could be admitted a moment later and run without it.
 */
export class OpenCalls {
  readonly #check: Check;
  readonly #calls = new Map<string, { written: string; call: OpenCall }>();

  constructor(check: Check) {
    this.#check = check;
  }

  open(toolCallId: string, input: unknown): OpenCall {
    const [known, written] = [this.#calls.get(toolCallId), JSON.stringify(input)];
    if (known && known.written === written) return known.call;
    const call = { checked: this.#check(input, toolCallId) };
    this.#calls.set(toolCallId, { written, call });
    return call;
  }

  /** What an approval is to be decided on. */
  forApproval(toolCallId: string, input: unknown): Promise<Checked> {
    const call = this.open(toolCallId, input);
    call.approval = "decided";
    return call.checked;
  }

  close(toolCallId: string): void {
    this.#calls.delete(toolCallId);
  }
}
