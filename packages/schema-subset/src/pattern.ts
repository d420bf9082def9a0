/** Real schemas hold patterns such as `\-` that are legal only without the `u` flag. */
export function compilePattern(source: unknown): RegExp | undefined {
  return typeof source === "string" ? (compile(source, "u") ?? compile(source, "")) : undefined;
}

function compile(source: string, flags: string): RegExp | undefined {
  try {
    return new RegExp(source, flags);
  } catch {
    return undefined;
  }
}
