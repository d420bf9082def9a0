const SCHEMA_LINE = /^schema: +["']?([^\n"'#]*)/m;

/** The name that the server would give a draft with this contract's `schema`. */
export function fileNameOf(contract: string): string {
  const schema = SCHEMA_LINE.exec(contract)?.[1]?.trim() || "my-tool";
  const safe = schema.normalize().replace(/[^\p{L}\p{M}\p{N}._-]+/gu, "-");
  return `contract__${Array.from(safe).slice(0, 50).join("")}.md`;
}
