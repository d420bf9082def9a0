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

/** Whether it was kept. */
export function keepDocument(name: string, document: Document): boolean {
  return keep(`${name}-file`, document.fileName) && keep(name, document.text);
}

export function recallWorks(name: string): Work[] {
  return JSON.parse(recall(name) ?? "[]");
}

export function keepWorks(name: string, works: readonly Work[]): void {
  keep(name, JSON.stringify(works));
}
