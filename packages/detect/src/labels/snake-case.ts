import { remembering } from "./remembering.js";

/** A key in one spelling: `RealName`, `real-name` and `Real Name` are all `real_name`. */
export const snakeCase = remembering((key): string => {
  const words = key.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.join("_").toLowerCase();
});
