interface Bracket {
  readonly start: number;
  readonly startsLine: boolean;
}

/** What a link definition may still take: its target, the rest of a line, or a title on the next. */
type Definition = "target" | "line" | "title";

/** Indentation, and the marks of quotes and lists. */
const LINE_PREFIX = /[\s>*+\-\d.)]/;
const SPACE = /\s/;

/** Follows Markdown's inline links, images and link definitions. One that is unclosed ends with its paragraph. */
export class MarkdownLinks {
  readonly #onLink: (start: number) => void;
  readonly #isReplaced: (start: number) => boolean;
  #open: Bracket[] = [];
  #justClosed: Bracket | undefined;
  #parentheses = 0;
  #closingQuote: string | undefined;
  #definition: Definition | undefined;
  #previous = "\n";
  #isEscaped = false;
  #isLineBlank = true;
  #isLineStart = true;

  /**
   * @param onLink is told when all from an offset on turns out to be part of a link.
   * @param isReplaced says whether the brackets at an offset will go, and so define nothing.
   */
  constructor(onLink: (start: number) => void, isReplaced: (start: number) => boolean) {
    this.#onLink = onLink;
    this.#isReplaced = isReplaced;
  }

  /** Whether the last character read lies in a link's target or in a definition. */
  get isInside(): boolean {
    return this.#parentheses > 0 || this.#definition !== undefined;
  }

  /** Whether a bracket is open, which may turn out to start a link. */
  get isInBrackets(): boolean {
    return this.#open.length > 0;
  }

  read(character: string, offset: number): void {
    const closed = this.#justClosed;
    this.#justClosed = undefined;
    if (this.#definition) this.#readDefinition(character);
    if (character === "(" && this.#previous === "]") this.#startTarget(closed);
    else if (character === ":" && closed?.startsLine) this.#startDefinition(closed);
    else if (!this.#isEscaped) this.#readMark(character, offset);
    this.#readLine(character);
    this.#isEscaped = character === "\\" && !this.#isEscaped;
    this.#previous = character;
  }

  endParagraph(): void {
    if (this.#open[0]) this.#onLink(this.#open[0].start);
    this.#open = [];
    this.#parentheses = 0;
    this.#justClosed = this.#closingQuote = this.#definition = undefined;
  }

  #startTarget(text: Bracket | undefined): void {
    if (text) this.#onLink(text.start);
    this.#parentheses++;
    this.#closingQuote = undefined;
  }

  #startDefinition(label: Bracket): void {
    if (this.#isReplaced(label.start)) return;
    this.#onLink(label.start);
    this.#definition = "target";
  }

  #readMark(character: string, offset: number): void {
    if (character === "[") this.#open.push({ start: offset, startsLine: this.#isLineStart });
    else if (character === "]") this.#justClosed = this.#open.pop();
    else if (this.#parentheses > 0) this.#readTarget(character);
  }

  #readTarget(character: string): void {
    if (this.#closingQuote) {
      if (character === this.#closingQuote) this.#closingQuote = undefined;
    } else if (character === "(") this.#parentheses++;
    else if (character === ")") this.#parentheses--;
    else if (character === "<") this.#closingQuote = ">";
    else if (`"'`.includes(character) && SPACE.test(this.#previous)) this.#closingQuote = character;
  }

  #readDefinition(character: string): void {
    if (this.#definition === "line") {
      if (character === "\n") this.#definition = "title";
    } else if (!SPACE.test(character) && character !== ">") {
      const goesOn = this.#definition === "target" || `"'(`.includes(character);
      this.#definition = goesOn ? "line" : undefined;
    }
  }

  #readLine(character: string): void {
    if (character === "\n" && this.#isLineBlank) this.endParagraph();
    this.#isLineBlank = character === "\n" || (this.#isLineBlank && " \t\r".includes(character));
    const endsLine = character === "\n" || character === "\r";
    this.#isLineStart = endsLine || (this.#isLineStart && LINE_PREFIX.test(character));
  }
}
