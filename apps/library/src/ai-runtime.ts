// All that `guardTools` runs of the package `ai`. In the bundle it takes that package's place, so that
// a program without `ai` can import the entry. The SDK knows its values by shared symbols, not by class.
export { TypeValidationError } from "@ai-sdk/provider";
export { asSchema, jsonSchema } from "@ai-sdk/provider-utils";
