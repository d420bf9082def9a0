export interface Question {
  /** Asks, and gives up the question before. */
  ask(): Promise<void>;
  /** Gives up the open question, as when its input has changed. */
  cancel(): void;
}

/** A question of which only the newest asking gets its answer, or its failure, shown. */
export function latestOnly<Answer>(
  ask: (signal: AbortSignal) => Promise<Answer>,
  show: (answer: Answer) => void,
  fail: (error: unknown) => void,
): Question {
  let open: AbortController | undefined;
  return {
    async ask() {
      open?.abort();
      open = new AbortController();
      const { signal } = open;
      try {
        const answer = await ask(signal);
        if (!signal.aborted) show(answer);
      } catch (error) {
        if (!signal.aborted) fail(error);
      }
    },
    cancel: () => open?.abort(),
  };
}
