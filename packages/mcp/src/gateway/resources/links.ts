import { getOwn, listAt } from "@factgate/path/internal";

const MAX_LINKS = 100_000;

/** The URIs that one server's results have pointed to. The oldest are forgotten. */
export class Links {
  readonly #uris = new Set<string>();

  has(uri: string): boolean {
    return this.#uris.has(uri);
  }

  noteIn(result: unknown): void {
    const ofPrompt = listAt(result, "messages").map((message) => getOwn(message, "content"));
    for (const block of [
      ...listAt(result, "content"),
      ...listAt(result, "contents"),
      ...ofPrompt,
    ]) {
      const uri = getOwn(getOwn(block, "resource") ?? block, "uri");
      if (typeof uri === "string") this.#uris.add(uri);
    }
    for (const oldest of this.#uris) {
      if (this.#uris.size <= MAX_LINKS) return;
      this.#uris.delete(oldest);
    }
  }
}
