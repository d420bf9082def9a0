/** JSON in a fence. Its backticks are written as escapes, so no value can close the fence. */
export function fencedJson(value: unknown): string {
  return `\`\`\`json\n${JSON.stringify(value).replaceAll("`", "\\u0060")}\n\`\`\``;
}
