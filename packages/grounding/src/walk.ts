import { asJson } from "@factgate/path/internal";
import type { Place } from "./pointer.js";

/** A value that can be grounded. */
export type Scalar = string | number | bigint;

export function isScalar(value: unknown): value is Scalar {
  return typeof value === "string" || typeof value === "number" || typeof value === "bigint";
}

/** A value that a walk has reached, with the state that was handed down to it. */
export interface Visit<State> {
  readonly value: unknown;
  readonly place: Place;
  readonly state: State;
}

interface Route<State> {
  readonly start: State;
  /** The state of a child, or `undefined` to pass it by. */
  readonly descend: (state: State, key: string | number, parent: object) => State | undefined;
  /** Whether an object that is held in two places is entered in both. A cycle never is. */
  readonly revisits: boolean;
}

/** Visits a value and all below it, in the order of its JSON text, at any depth. */
export function* walk<State>(root: unknown, route: Route<State>): Generator<Visit<State>> {
  const entered = new Set<unknown>();
  const stack: Frame<State>[] = [];
  let original = root;
  let place: Place;
  let state: State | undefined = route.start;

  while (true) {
    if (state !== undefined) {
      const value = asJson(original);
      yield { value, place, state };
      if (typeof value === "object" && value !== null && !entered.has(original)) {
        entered.add(original);
        stack.push({ original, value, place, state, children: childrenOf(value) });
      }
    }
    const frame = stack.at(-1);
    if (!frame) return;
    const child = frame.children.next();
    if (child.done) {
      stack.pop();
      if (route.revisits) entered.delete(frame.original);
      state = undefined;
    } else {
      const [key, value] = child.value;
      original = value;
      place = { parent: frame.place, key };
      state = route.descend(frame.state, key, frame.value);
    }
  }
}

interface Frame<State> extends Visit<State> {
  /** The object before `toJSON`, which may make a new one each time. */
  readonly original: unknown;
  readonly value: object;
  readonly children: Iterator<[string | number, unknown]>;
}

function childrenOf(value: object): Iterator<[string | number, unknown]> {
  return Array.isArray(value) ? value.entries() : Object.entries(value).values();
}
