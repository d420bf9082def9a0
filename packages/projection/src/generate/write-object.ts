import { literal, type Writer } from "./writer.js";

/** A key, and the variable that holds its value or `undefined`. */
export interface Fact {
  readonly key: string;
  readonly value: string;
}

/** One literal if every fact is there, which is several times faster than adding them in turn. */
export function writeObject(code: Writer, facts: readonly Fact[]): string {
  const object = code.variable("undefined");
  const isWhole = [...facts.map(({ value }) => `${value} !== undefined`), "true"].join(" && ");
  // Written plainly, in a literal or an assignment, `__proto__` would set the prototype.
  const members = facts.map(
    ({ key, value }) => `${key === "__proto__" ? '["__proto__"]' : literal(key)}: ${value}`,
  );
  code.line(`if (${isWhole}) ${object} = { ${members.join(", ")} };`);
  code.block("else", () => {
    code.line(`${object} = {};`);
    for (const { key, value } of facts) {
      const put =
        key === "__proto__"
          ? `setOwn(${object}, "__proto__", ${value})`
          : `${object}[${literal(key)}] = ${value}`;
      code.line(`if (${value} !== undefined) ${put};`);
    }
  });
  return object;
}
