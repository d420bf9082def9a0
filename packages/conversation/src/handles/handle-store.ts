import type { Handle } from "./handle.js";

/** Keeps handles beyond one process. Both methods are synchronous, as `conceal` and `readMore` are. */
export interface HandleStore {
  /** The handles that anybody else has written since the last call; at first, all. A later one replaces an earlier. */
  read(): Iterable<Handle>;
  /**
   * Is given every handle that is about to be shown or has been used, new or not. They must be safe
   * from a crash when it returns. If it throws, nothing is shown.
   */
  write(handles: readonly Handle[]): void;
}
