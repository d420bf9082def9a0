import { keep, recall } from "./tab-storage.js";

/** `changed` is the user's doing. The others are the server's word on the key, or on its absence. */
export type KeyEvent = { type: "changed" | "accepted" } | { type: "refused"; reason: string };

const listeners = new Set<(event: KeyEvent) => void>();
let key = recall("key");

export const currentKey = (): string | undefined => key;

/** Gives the function that ends the listening. */
export function onKeyEvent(listener: (event: KeyEvent) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A refused key is dropped, so that it cannot lock the tab. */
export function reportKey(event: KeyEvent): void {
  if (event.type === "refused") store(undefined);
  for (const listener of listeners) listener(event);
}

export function changeKey(next: string | undefined): void {
  store(next);
  reportKey({ type: "changed" });
}

function store(next: string | undefined): void {
  key = next;
  keep("key", next);
}
