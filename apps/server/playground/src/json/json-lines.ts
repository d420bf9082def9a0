import { isJson } from "@factgate/path/internal";

/** Whether a text has several lines that are not blank, and each of them is JSON by itself. */
export function isJsonLines(text: string): boolean {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  return lines.length > 1 && lines.every(isJson);
}
