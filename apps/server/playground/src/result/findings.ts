import { element } from "../shell/dom.js";
import { figure } from "../shell/wording.js";

export type Finding = readonly [place: string, text: string];

/** A list of places, each with what there is to say of it. A long one scrolls. */
export function findings(items: readonly Finding[], more = 0): HTMLElement {
  const list = element("ul", { className: "findings" });
  for (const [place, text] of items) {
    list.append(element("li", {}, element("code", {}, place), ` ${text}`));
  }
  if (more > 0) list.append(element("li", {}, `and ${figure(more)} more`));
  return list;
}
