// The one way on which replies and texts get their handles.
import type { Exposed } from "@factgate/compact/internal";
import type { Memory } from "../memory.js";
import { createConcealer, type HandleConcealer } from "./concealer.js";
import { Finder, type Origin } from "./finder.js";
import { type Recognitions, recognize } from "./recognize.js";

/** A reply or a text that has been taken, and in which nothing is replaced yet. */
export interface Pending<Result> {
  readonly exposed: Exposed;
  readonly origin: Origin;
  readonly isReply: boolean;
  /** Replaces, cuts and keeps. */
  readonly finish: (concealer: HandleConcealer) => Result;
}

export async function hideIn<Result>(memory: Memory, pending: Pending<Result>): Promise<Result> {
  const recognized = await recognize(memory.settings.recognizers, pending.exposed.texts);
  memory.handles.refresh();
  // Nothing below waits, so that calls which run side by side cannot see each other half done.
  return readInto(new Finder(memory), memory, pending, recognized)();
}

/** Teaches `finder` what this one has, and gives the step that finishes it. */
export function readInto<Result>(
  finder: Finder,
  memory: Memory,
  { exposed, origin, isReply, finish }: Pending<Result>,
  recognized: Recognitions,
): () => Result {
  const find = finder.read(exposed, origin, recognized);
  return () => finish(createConcealer(memory, find, isReply));
}
