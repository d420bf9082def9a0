import type { Path, Step } from "@factgate/path";
import { asJson, getOwn, setOwn } from "@factgate/path/internal";

/** They share one stack frame, so far more would overflow it when the function is called. */
const MAX_VARIABLES = 5000;

/**
 * Writes the body of a function. A contract may come from a network, so its text gets in only
 * through `literal`; everything else is a name made here or a value passed by `constant`.
 */
export class Writer {
  readonly #lines: string[] = [];
  readonly #constants: unknown[] = [];
  /** For each open block, the variables that hold expressions already computed. */
  readonly #blocks = [new Map<string, string>()];
  #count = 0;

  /** The code may use the keys of `names` as variables. */
  compile<Compiled>(parameters: string, result: string, names: object): Compiled {
    const source = `"use strict";
      const { isArray } = Array, { getPrototypeOf, prototype: OBJECT } = Object;
      const [${this.#constants.map((_, index) => `c${index}`).join()}] = constants;
      return (${parameters}) => { ${this.#lines.join("\n")} return ${result}; };`;
    const scope = { ...names, asJson, getOwn, setOwn, constants: this.#constants };
    return new Function(...Object.keys(scope), source)(...Object.values(scope));
  }

  line(code: string): void {
    this.#lines.push(code);
  }

  block(head: string, writeBody: () => void): void {
    this.line(`${head} {`);
    this.#blocks.push(new Map());
    writeBody();
    this.#blocks.pop();
    this.line("}");
  }

  constant(value: unknown): string {
    return `c${this.#constants.push(value) - 1}`;
  }

  variable(initial: string): string {
    if (this.#count === MAX_VARIABLES) throw new RangeError("The function is too large.");
    const name = `v${this.#count++}`;
    this.line(`let ${name} = ${initial};`);
    return name;
  }

  /** A variable for an expression without effects, so that paths with one start read it once. */
  shared(expression: string): string {
    const known = this.#blocks.find((block) => block.has(expression))?.get(expression);
    if (known) return known;
    const name = this.variable(expression);
    this.#blocks.at(-1)?.set(expression, name);
    return name;
  }

  /** As `readPath`. */
  read(start: string, path: Path): string {
    const each = path.findIndex(({ kind }) => kind === "each");
    if (each === -1) return this.#asJson(this.#follow(start, path));
    const list = this.read(start, path.slice(0, each));
    const found = this.variable(`isArray(${list}) ? [] : undefined`);
    this.forEach(start, path, (reached) => {
      const value = this.#asJson(reached);
      this.line(`if (${value} !== undefined) ${found}.push(${value});`);
    });
    return found;
  }

  /** The body is given each value that a path reaches, and the items on the way to it, nearest first. */
  forEach(start: string, path: Path, writeBody: (value: string, items: string[]) => void): void {
    const each = path.findIndex(({ kind }) => kind === "each");
    if (each === -1) {
      const value = this.#follow(start, path);
      this.block(`if (${value} !== undefined)`, () => writeBody(value, []));
      return;
    }
    const list = this.read(start, path.slice(0, each));
    const index = this.variable("0");
    this.block(`if (isArray(${list})) for (; ${index} < ${list}.length; ${index}++)`, () => {
      const item = this.variable(`${list}[${index}]`);
      this.forEach(item, path.slice(each + 1), (inner, items) =>
        writeBody(inner, [...items, item]),
      );
    });
  }

  /** Honours `toJSON` on the way, but not on the value at the end. */
  #follow(start: string, path: Path): string {
    return path.reduce((value, step) => this.#step(value, step), start);
  }

  #asJson(value: string): string {
    return this.shared(`typeof ${value} === "object" ? asJson(${value}) : ${value}`);
  }

  #step(value: string, step: Step): string {
    if (step.kind === "index") {
      const list = this.#asJson(value);
      return this.shared(`isArray(${list}) ? ${list}.at(${literal(step.index)}) : undefined`);
    }
    const key = literal(step.kind === "key" ? step.key : "");
    // `Object.hasOwn` costs more than all the rest. A plain object needs it only for inherited names.
    // Reading `toJSON` shows the engine the object's shape, after which asking for the prototype is free.
    const isPlain = this.shared(
      `typeof ${value} === "object" && ${value} !== null && ${value}.toJSON === undefined && getPrototypeOf(${value}) === OBJECT`,
    );
    return this.shared(
      `${isPlain} && !(${key} in OBJECT) ? ${value}[${key}] : getOwn(asJson(${value}), ${key})`,
    );
  }
}

export function literal(value: string | number): string {
  return JSON.stringify(value);
}
