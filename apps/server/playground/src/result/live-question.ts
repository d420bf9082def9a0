import type { Question } from "../shell/latest-only.js";
import type { ResultPane } from "./result-pane.js";

const TYPING_PAUSE_MS = 150;

export interface LiveQuestion {
  now(): void;
  /** For each keystroke: it asks once typing has paused. */
  soon(): void;
}

/** From the first keystroke on, the result is called old and no earlier answer can land. */
export function liveQuestion(question: Question, pane: ResultPane): LiveQuestion {
  let timer: number | undefined;
  function askAfter(delay: number): void {
    question.cancel();
    pane.waiting();
    clearTimeout(timer);
    timer = setTimeout(question.ask, delay);
  }
  return { now: () => askAfter(0), soon: () => askAfter(TYPING_PAUSE_MS) };
}
