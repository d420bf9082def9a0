type Check = (operand: unknown) => boolean;

const isText: Check = (operand) => typeof operand === "string";
const isBound: Check = (operand) => isText(operand) || Number.isFinite(operand);
const isScalar: Check = (operand) =>
  isBound(operand) || operand === null || typeof operand === "boolean";

/** What each operator of a test takes, but for `some`. */
export const OPERATORS: ReadonlyMap<string, Check> = new Map(
  Object.entries<Check>({
    eq: isScalar,
    ne: isScalar,
    in: (operand) => Array.isArray(operand) && operand.every(isScalar),
    gt: isBound,
    gte: isBound,
    lt: isBound,
    lte: isBound,
    contains: isScalar,
    starts_with: isText,
    ends_with: isText,
    exists: (operand) => typeof operand === "boolean",
  }),
);
