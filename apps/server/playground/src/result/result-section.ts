import { jsonLanguage } from "@codemirror/lang-json";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { type Child, element, notice, titled } from "../shell/dom.js";
import { exportButtons } from "../shell/export-buttons.js";
import { figure } from "../shell/wording.js";
import { type Finding, findings } from "./findings.js";

interface Result {
  readonly title: string;
  /** Its id in the page, and what its buttons are called after. */
  readonly name: string;
  readonly fileName: string;
  readonly text: string;
  readonly actions?: readonly Child[];
}

const MAX_SHOWN = 30_000;

export const prettyJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** A result under its title, with Copy and Download. It is shown as `content`, or else as code. */
export function resultSection(result: Result, content = codeOf(result)): HTMLElement {
  const { title, name, fileName, text, actions = [] } = result;
  const buttons = exportButtons({ name, text: () => text, fileName: () => fileName });
  return Object.assign(titled(title, content, ...actions, ...buttons), { id: name });
}

interface ListResult extends Pick<Result, "title" | "name"> {
  readonly items: readonly Finding[];
  /** How many more there are. */
  readonly more?: number;
}

export function listSection({ title, name, items, more = 0 }: ListResult): HTMLElement {
  const lines = items.map((words) => words.join(" "));
  if (more > 0) lines.push(`and ${more} more`);
  const text = `${lines.join("\n")}\n`;
  return resultSection({ title, name, fileName: `${name}.txt`, text }, findings(items, more));
}

/** The start of a result in a box. `decorate` may put marks into it. */
export function codeOf(
  { title, fileName, text }: Result,
  decorate = (shown: string): Child[] =>
    fileName.endsWith(".json") ? highlighted(shown) : [shown],
): HTMLElement {
  const shown = text.slice(0, MAX_SHOWN);
  const children = decorate(shown);
  const code = element("pre", { tabIndex: 0, role: "group", ariaLabel: title }, ...children);
  if (shown === text) return code;
  const cut = `These are the first ${figure(MAX_SHOWN)} characters. Copy or download gives all.`;
  return element("div", {}, code, notice("quiet", cut));
}

function highlighted(json: string): Child[] {
  const children: Child[] = [];
  highlightCode(
    json,
    jsonLanguage.parser.parse(json),
    classHighlighter,
    (text, className) => children.push(className ? element("span", { className }, text) : text),
    () => children.push("\n"),
  );
  return children;
}
