import type { Range } from "../span.js";

/** The kinds of value that their shape gives away. */
export type ShapeKind = "email" | "phone" | "card" | "rrn" | "ssn" | "iban" | "secret";

/** A value to hide, without its name, quotes or separator. */
export interface Shape extends Range {
  readonly kind: ShapeKind;
}

/** The place of a credential. */
export const secretAt = (start: number, end: number): Shape => ({ start, end, kind: "secret" });

/** Shapes in order, with those that overlap joined under the first one's kind. */
export function joinShapes(shapes: readonly Shape[]): Shape[] {
  const joined: Shape[] = [];
  for (const shape of shapes.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (!last || last.end <= shape.start) joined.push(shape);
    else joined[joined.length - 1] = { ...last, end: Math.max(last.end, shape.end) };
  }
  return joined;
}
