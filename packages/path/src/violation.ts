/** A fault in a schema, an output or a call. Its message never repeats a value. */
export interface Violation<Rule extends string = string> {
  /** A JSON Pointer after `#`, such as `#/orders/0/id`. */
  readonly path: string;
  readonly rule: Rule;
  readonly message: string;
}
