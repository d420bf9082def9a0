const MAX_ITEMS = 1000;
/** A long name stands in the path of everything below it, so a count alone bounds nothing. */
const MAX_CHARACTERS = 512 * 1024;

/** The findings that one answer lists, and how many `more` there are, if any. */
export function shorten<Item>(
  all: readonly Item[],
  maxItems = MAX_ITEMS,
): { listed: Item[]; more: number | undefined } {
  const listed: Item[] = [];
  let characters = 0;
  for (const item of all) {
    if (listed.length === maxItems || characters >= MAX_CHARACTERS) break;
    listed.push(item);
    characters += JSON.stringify(item).length;
  }
  return { listed, more: all.length - listed.length || undefined };
}
