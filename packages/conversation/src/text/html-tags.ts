/** Where a browser may be in a tag. `value` is one without quotes. */
type State = "opening" | "names" | "equals" | "value" | '"' | "'";

/** A handle may become a tag's name or an autolink, so `[` counts. */
const TAG_START = /[a-zA-Z/!?[]/;
const SPACE = /[ \t\n\f\r]/;

/**
 * Follows HTML tags and autolinks through a text. Every `<` is followed on its own, since one that
 * stands in a comment or in code is no tag, and its quotes must not hide a real one.
 */
export class HtmlTags {
  #states: State[] = [];

  /** Whether the last character read may lie in a tag. */
  get isInside(): boolean {
    return this.#states.length > 0;
  }

  read(character: string): void {
    if (this.isInside) {
      const next = this.#states.flatMap((state) => after(state, character) ?? []);
      this.#states = [...new Set(next)];
    }
    if (character === "<") this.#states.push("opening");
  }
}

function after(state: State, character: string): State | undefined {
  if (state === "opening") return TAG_START.test(character) ? "names" : undefined;
  if (state === '"' || state === "'") return character === state ? "names" : state;
  return character === ">" ? undefined : afterUnquoted(state, character);
}

function afterUnquoted(state: State, character: string): State {
  if (state === "names") return character === "=" ? "equals" : state;
  if (SPACE.test(character)) return state === "value" ? "names" : state;
  return state === "equals" && (character === '"' || character === "'") ? character : "value";
}
