import type { HandleStore } from "@factgate/conversation/internal";
import { counted } from "../terminal.js";

/** What one run of a command sent and hid. */
export class Tally {
  #requests = 0;
  readonly #kindsById = new Map<string, string>();

  countRequest(): void {
    this.#requests++;
  }

  /** A store is given every handle that is about to be shown, so that is where they are counted. */
  watching(store: HandleStore | undefined): HandleStore {
    return {
      read: () => store?.read() ?? [],
      write: (handles) => {
        store?.write(handles);
        for (const { id, kind } of handles) this.#kindsById.set(id, kind);
      },
    };
  }

  summary(): string {
    if (this.#requests === 0) {
      return "No request went through the guard. If the command called a model, it was not guarded.";
    }
    const counts = new Map<string, number>();
    for (const kind of [...this.#kindsById.values()].sort()) {
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
    }
    const kinds = [...counts].map(([kind, count]) => `${count} ${kind}`).join(", ");
    const hidden = `${counted(this.#kindsById.size, "value")} hidden${kinds && ` (${kinds})`}`;
    return `${counted(this.#requests, "request")}, ${hidden}.`;
  }
}
