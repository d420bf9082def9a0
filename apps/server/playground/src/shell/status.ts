import { element, type Tone } from "./dom.js";

export interface Status {
  readonly node: HTMLElement;
  say(tone: Tone, text: string): void;
  /** Says that an answer is on its way and, if one is shown meanwhile, that it is old. */
  waiting(showsOldResult: boolean): void;
}

/** A line that says how things stand, in words as well as in colour, also to a screen reader. */
export function createStatus(id: string): Status {
  const node = element("p", { id, className: "status", role: "status" });
  function say(tone: Tone, text: string): void {
    node.className = `status ${tone}`;
    if (node.textContent !== text) node.textContent = text;
  }
  return {
    node,
    say,
    waiting(showsOldResult) {
      say(
        "quiet",
        `Waiting for the server…${showsOldResult ? " This result is out of date." : ""}`,
      );
    },
  };
}
