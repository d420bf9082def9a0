import type { JsonObject, JsonValue } from "@factgate/path";
import { writeObject } from "./write-object.js";
import { Writer } from "./writer.js";

/** How one fact is shown. */
export interface Showing {
  readonly key: string;
  readonly name: string;
  readonly render?: (value: JsonValue) => JsonValue;
}

export type Renderer = (facts: JsonValue) => JsonObject;

/** `renderPlainly` for one shape, as straight code. */
export function generateRenderer(showings: readonly Showing[]): Renderer {
  const code = new Writer();
  const shown = showings.map(({ key, name, render }) => {
    const value = code.read("facts", [{ kind: "key", key }]);
    return {
      key: name,
      value: render
        ? code.variable(`${value} === undefined ? undefined : ${code.constant(render)}(${value})`)
        : value,
    };
  });
  return code.compile("facts", writeObject(code, shown));
}
