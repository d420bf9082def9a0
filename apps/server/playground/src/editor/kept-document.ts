import { keep, recall } from "../shell/tab-storage.js";

/** What an editor holds. */
export interface Document {
  readonly text: string;
  readonly fileName: string;
}

export function recallDocument(name: string): Document | undefined {
  const [text, fileName] = [recall(name), recall(`${name}-file`)];
  return text === undefined || fileName === undefined ? undefined : { text, fileName };
}

/** Whether it was kept. */
export function keepDocument(name: string, document: Document | undefined): boolean {
  return keep(`${name}-file`, document?.fileName) && keep(name, document?.text);
}
