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

  /** As `asJson`, which is called only for a value that needs it. */
  json(expression: string): string {
    const value = this.shared(expression);
    return this.shared(
      `typeof ${value} === "object" && ${value} !== null && ${value}.toJSON !== undefined ? asJson(${value}) : ${value}`,
    );
  }

  /** As `readBelow`. */
  read(start: string, path: Path): string {
    const each = path.findIndex(({ kind }) => kind === "each");
    if (each === -1) return path.reduce((value, step) => this.#step(value, step), start);
    const list = this.read(start, path.slice(0, each));
    const found = this.variable(`isArray(${list}) ? [] : undefined`);
    this.forEach(list, path.slice(each), (value) => this.line(`${found}.push(${value});`));
    return found;
  }

  /** As `readAll`. The body is given each value, and the items on the way to it, nearest first. */
  forEach(start: string, path: Path, writeBody: (value: string, items: string[]) => void): void {
    const each = path.findIndex(({ kind }) => kind === "each");
    const value = this.read(start, each === -1 ? path : path.slice(0, each));
    if (each === -1) {
      this.block(`if (${value} !== undefined)`, () => writeBody(value, []));
      return;
    }
    const index = this.variable("0");
    this.block(`if (isArray(${value})) for (; ${index} < ${value}.length; ${index}++)`, () => {
      const item = this.json(`${value}[${index}]`);
      this.forEach(item, path.slice(each + 1), (inner, items) =>
        writeBody(inner, [...items, item]),
      );
    });
  }

  #step(value: string, step: Step): string {
    if (step.kind === "index")
      return this.json(`isArray(${value}) ? ${value}.at(${literal(step.index)}) : undefined`);
    const key = literal(step.kind === "key" ? step.key : "");
    // `Object.hasOwn` costs more than all the rest. A plain object needs it only for inherited names.
    // Reading `constructor` shows the engine the object's shape, after which asking for the prototype is free.
    const isPlain = this.shared(
      `typeof ${value} === "object" && ${value} !== null && ${value}.constructor === Object && getPrototypeOf(${value}) === OBJECT`,
    );
    return this.json(
      `${isPlain} && !(${key} in OBJECT) ? ${value}[${key}] : getOwn(${value}, ${key})`,
    );
  }
}

export function literal(value: string | number): string {
  return JSON.stringify(value);
}
