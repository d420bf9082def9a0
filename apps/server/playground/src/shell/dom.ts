export type Child = Node | string;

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

export function byId(id: string): HTMLElement;
export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind;
export function byId(id: string, kind = HTMLElement): HTMLElement {
  const node = document.getElementById(id);
  if (!(node instanceof kind)) throw new Error(`The page has no such #${id}.`);
  return node;
}

export function button(label: string, onClick: () => void): HTMLButtonElement {
  return element("button", { type: "button", onclick: () => onClick() }, label);
}

export type Tone = "good" | "warn" | "bad" | "quiet";

export function notice(tone: Tone, text: string): HTMLElement {
  return element("p", { className: tone }, text);
}

/** A heading, with `actions` such as buttons beside it, above `content`. */
export function titled(title: string, content: Child, ...actions: Child[]): HTMLElement {
  const beside = element("div", { className: "actions" }, ...actions);
  const bar = element("div", { className: "bar" }, element("h2", {}, title), beside);
  return element("section", {}, bar, content);
}

export function jsonBlock(value: unknown): HTMLElement {
  return element("pre", { tabIndex: 0 }, JSON.stringify(value, null, 2));
}
