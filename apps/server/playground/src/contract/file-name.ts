const SCHEMA_LINE = /^schema: +["']?([^\n"'#]*)/m;
/** Even at four bytes each, the name stays within the 255 bytes that file systems allow. */
const MAX_CHARACTERS = 50;

/** A name, after the contract's `schema`, under which it loads from a folder. */
export function fileNameOf(contract: string): string {
  const schema = SCHEMA_LINE.exec(contract)?.[1]?.trim() || "my-tool";
  const safe = schema.normalize().replace(/[^\p{L}\p{M}\p{N}._-]+/gu, "-");
  return `contract__${Array.from(safe).slice(0, MAX_CHARACTERS).join("")}.md`;
}
