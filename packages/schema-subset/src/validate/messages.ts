const MAX_LISTED = 10;

const count = (operand: unknown, noun: string): string =>
  `${operand} ${noun}${operand === 1 ? "" : "s"}`;

function listed(values: unknown): string {
  const all = [values].flat();
  const shown = all.slice(0, MAX_LISTED).map((value) => JSON.stringify(value));
  return shown.join(", ") + (all.length > MAX_LISTED ? ", …" : "");
}

const WANTED: Partial<Record<string, (operand: unknown) => string>> = {
  type: (types) => `be of type ${[types].flat().join(" or ")}`,
  enum: (values) => `be one of ${listed(values)}`,
  const: (value) => `be ${JSON.stringify(value)}`,
  format: (format) => `be a valid ${format}`,
  pattern: (pattern) => `match ${pattern}`,
  minLength: (limit) => `have at least ${count(limit, "character")}`,
  maxLength: (limit) => `have at most ${count(limit, "character")}`,
  minItems: (limit) => `have at least ${count(limit, "item")}`,
  maxItems: (limit) => `have at most ${count(limit, "item")}`,
  minimum: (limit) => `be at least ${limit}`,
  maximum: (limit) => `be at most ${limit}`,
  exclusiveMinimum: (limit) => `be above ${limit}`,
  exclusiveMaximum: (limit) => `be below ${limit}`,
  multipleOf: (step) => `be a multiple of ${step}`,
};

export const UNDECLARED_PROPERTY = "The schema does not declare this property. Remove it.";

export function missingProperty(name: unknown): string {
  return `Add the property ${JSON.stringify(name)}.`;
}

/** What a keyword asks for. It quotes the schema, and never the value. */
export function messageFor(keyword: string, operand: unknown): string {
  return `This must ${WANTED[keyword]?.(operand) ?? `satisfy ${keyword}`}.`;
}
