export type JsonScalar = string | number | boolean | null;
export type JsonValue = JsonScalar | JsonValue[] | JsonObject;
export interface JsonObject {
  [key: string]: JsonValue;
}

/** Whether a value is an object or a list. */
export function isStructure(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

/** Whether a key can read this value: any object but a list. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** An object's own value at `key`. Inherited names, and anything that is no object, give nothing. */
export function getOwn(value: unknown, key: string): unknown {
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

/** Assigns as `JSON.parse` does: `__proto__` becomes an ordinary key, not the prototype. */
export function setOwn<Value>(target: Record<string, Value>, key: string, value: Value): void {
  if (key !== "__proto__") {
    target[key] = value;
    return;
  }
  Object.defineProperty(target, key, {
    value,
    enumerable: true,
    writable: true,
    configurable: true,
  });
}

/** What `JSON.stringify` would write in a value's place: the result of its `toJSON`, if it has one. */
export function asJson(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  const { toJSON } = value as { toJSON?: unknown };
  return typeof toJSON === "function" ? toJSON.call(value) : value;
}

/** The list at a key, or an empty one if anything else is there. */
export function listAt(value: unknown, key: string): unknown[] {
  const list = getOwn(value, key);
  return Array.isArray(list) ? list : [];
}
