type Child = Node | string;

/** Strings become text nodes. Nothing on this page is ever parsed as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function byId(id: string): HTMLElement {
  const node = document.getElementById(id);
  if (!node) throw new Error(`The page has no #${id}.`);
  return node;
}

export function notice(tone: "good" | "bad" | "quiet", text: string): HTMLElement {
  return element("p", { className: tone }, text);
}

export function titled(title: string, content: Child): HTMLElement {
  return element(
    "section",
    {},
    element("div", { className: "bar" }, element("h2", {}, title)),
    content,
  );
}

export function codeBlock(text: string): HTMLElement {
  return element("pre", { tabIndex: 0 }, text);
}

export function jsonBlock(value: unknown): HTMLElement {
  return codeBlock(JSON.stringify(value, null, 2));
}

const MAX_LISTED = 100;

/** A list of places, each with what there is to say of it. */
export function findings(
  items: readonly (readonly [place: string, text: string])[],
  more = 0,
): HTMLElement {
  const rows = items
    .slice(0, MAX_LISTED)
    .map(([place, text]) => element("li", {}, element("code", {}, place), ` ${text}`));
  const unlisted = items.length - rows.length + more;
  if (unlisted > 0) rows.push(element("li", {}, `and ${unlisted} more`));
  return element("ul", {}, ...rows);
}
