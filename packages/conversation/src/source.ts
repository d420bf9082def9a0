/** Who gave a text that is no tool's reply. */
export type Speaker = "user" | "app";

/** Where a hidden value or a piece of evidence came from. */
export type Source = { readonly from: Speaker } | ToolSource;

export interface ToolSource {
  readonly from: "tool";
  readonly tool: string;
  readonly server: string;
  /** The reply passed whole, since the tool has no contract. Only then may a value go back by default. */
  readonly isOpen: boolean;
  /** The files that the call read. */
  readonly files?: readonly string[] | undefined;
}

/** A tool's server, for a caller that does not name it: the id up to and with its first dot. */
export function serverOf(id: string): string {
  const dot = id.indexOf(".");
  return dot === -1 ? id : id.slice(0, dot + 1);
}
