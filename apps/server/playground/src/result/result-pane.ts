import { UnfitInput } from "../editor/read-input.js";
import { messageOf } from "../shell/api.js";
import { button, element, type Tone } from "../shell/dom.js";
import { createStatus } from "../shell/status.js";

export interface ResultPane {
  readonly node: HTMLElement;
  waiting(): void;
  show(tone: Tone, verdict: string, ...content: HTMLElement[]): void;
  /** There is no result for the present input. The last one stays, and is called old. */
  outdate(tone: Tone, reason: string): void;
  /** As `outdate`, and offers to try again unless the input is at fault. */
  fail(error: unknown): void;
  /** Scrolls to it, and lets Tab go on from there. */
  reveal(): void;
}

/** A result below a line that says whether it belongs to the present input. */
export function createResultPane(name: string, retry: () => void): ResultPane {
  const status = createStatus(`${name}-status`);
  const body = element("div", { id: `${name}-result`, className: "result" });
  const again = button("Try again", () => {
    node.focus({ preventScroll: true });
    retry();
  });
  const head = element("div", { className: "verdict" }, status.node, again);
  const node = element("div", { className: "pane", tabIndex: -1 }, head, body);
  again.hidden = true;

  function markOld(isOld: boolean): void {
    body.classList.toggle("stale", isOld);
    again.hidden = true;
  }

  function outdate(tone: Tone, reason: string): void {
    markOld(true);
    status.say(tone, body.hasChildNodes() ? `${reason} This result is out of date.` : reason);
  }

  return {
    node,
    outdate,
    waiting() {
      markOld(true);
      status.waiting(body.hasChildNodes());
    },
    show(tone, verdict, ...content) {
      markOld(false);
      status.say(tone, verdict);
      body.replaceChildren(...content);
    },
    fail(error) {
      if (error instanceof UnfitInput) return outdate(error.tone, error.message);
      outdate("bad", messageOf(error));
      again.hidden = false;
    },
    reveal() {
      node.focus({ preventScroll: true });
      node.scrollIntoView({ block: "nearest" });
    },
  };
}
