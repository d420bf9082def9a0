import { element } from "./dom.js";
import { keep, recall } from "./tab-storage.js";

export interface Choice {
  readonly node: HTMLElement;
  readonly menu: HTMLSelectElement;
}

/** A labelled menu that this tab remembers. `options` maps values to their names. */
export function choice(
  label: string,
  options: Record<string, string>,
  onChange: () => void,
): Choice {
  const stored = label.toLowerCase().replaceAll(" ", "-");
  const items = Object.entries(options).map(([value, name]) =>
    element("option", { value, selected: value === recall(stored) }, name),
  );
  const menu = element("select", {}, ...items);
  menu.addEventListener("change", () => {
    keep(stored, menu.value);
    onChange();
  });
  return { node: element("label", {}, label, menu), menu };
}
