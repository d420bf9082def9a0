import { keep, recall } from "../shell/tab-storage.js";

/** What an editor holds. */
export interface Document {
  readonly text: string;
  readonly fileName: string;
}

/** What the editors of one view hold, by their names. */
export type Work = Readonly<Record<string, Document>>;

export function recallDocument(name: string): Document | undefined {
  const [text, fileName] = [recall(name), recall(`${name}-file`)];
  return text === undefined || fileName === undefined ? undefined : { text, fileName };
}

/** The names under which the browser had no room for something. */
const unkept = new Set<string>();

function noted(name: string, isKept: boolean): boolean {
  if (isKept) unkept.delete(name);
  else unkept.add(name);
  return isKept;
}

/** Has the browser ask before a reload that would lose work. */
export function warnBeforeLoss(): void {
  addEventListener("beforeunload", (event) => {
    if (unkept.size > 0) event.preventDefault();
  });
}

/** Whether it was kept. */
export function keepDocument(name: string, document: Document): boolean {
  return noted(name, keep(`${name}-file`, document.fileName) && keep(name, document.text));
}

export function recallList<Item extends Work | Document>(name: string): Item[] {
  return JSON.parse(recall(name) ?? "[]");
}

/** Whether it was kept. An empty list has nothing to lose. */
export function keepList(name: string, items: readonly (Work | Document)[]): boolean {
  const text = items.length === 0 ? undefined : JSON.stringify(items);
  return noted(name, keep(name, text) || text === undefined);
}
