/** A call as a chat's history has it. */
export interface PastCall {
  /** The tool's id. */
  readonly id: string;
  readonly server: string;
  /** What the tool got. */
  readonly arguments: unknown;
  /** The same with handles. */
  readonly written?: unknown;
  /** If this is given, the result is news, and gets an event. */
  readonly callId?: string | undefined;
}

/** A part of a request to a model. */
export type Passage = Said | Written | Result;

/** It becomes evidence, as with `protect`. */
export interface Said {
  readonly from: "user" | "app";
  readonly value: string;
  /** Whether people are guessed from prose. Default `true`. */
  readonly guesses?: boolean;
}

/** Any JSON that is no evidence, such as the model's own earlier words. */
export interface Written {
  readonly from: "other";
  readonly value: unknown;
  readonly guesses?: boolean;
  /** Set if it is the arguments of this call. */
  readonly call?: PastCall | undefined;
}

/** The blocks of text of a tool's result. They come back as a list with handles, or as the text of one view. */
export interface Result {
  readonly from: "tool";
  readonly value: readonly string[];
  readonly isError: boolean;
  readonly call: PastCall | undefined;
}
