/**
 * Makes `instanceof` hold between copies of an error class, such as the one in the `factgate` bundle
 * and the one in its own package. The name is given because bundlers rename classes.
 */
export function brandError(errorClass: { readonly prototype: Error }, name: string): void {
  const brand = Symbol.for(`factgate.${name}`);
  Object.defineProperty(errorClass.prototype, brand, { value: true });
  Object.defineProperty(errorClass, Symbol.hasInstance, {
    value(this: unknown, value: unknown): boolean {
      // A subclass inherits this method, and must not claim its parent's instances.
      if (this !== errorClass) return Function.prototype[Symbol.hasInstance].call(this, value);
      return typeof value === "object" && value !== null && brand in value;
    },
  });
}
