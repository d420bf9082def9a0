import { byId } from "./dom.js";
import { onKeyEvent } from "./key.js";

export interface View {
  /** On coming into view, and on each later address of its own, such as `#runs/ID?status=failed`. */
  show(address: string): void;
  hide?(): void;
  /** The key was entered, changed or forgotten while this view is shown. Others learn by `show`. */
  keyChanged(): void;
}

/** Fills the element `#<name>-view`, when the view is first shown. */
export type CreateView = (root: HTMLElement) => View;

/** Shows the view whose name the address starts with, or else the first. */
export function startRouter(creators: Record<string, CreateView>): void {
  const routes = Object.entries(creators).map(([name, create]) => {
    const root = byId(`${name}-view`);
    let view: View | undefined;
    return { name, root, view: () => (view ??= create(root)) };
  });
  let shown: (typeof routes)[number] | undefined;

  function follow(): void {
    const next = routes.find(({ name }) => location.hash.startsWith(`#${name}`)) ?? routes[0];
    if (shown !== next) shown?.view().hide?.();
    shown = next;
    for (const route of routes) {
      route.root.hidden = route !== next;
      const link = document.querySelector(`nav a[href="#${route.name}"]`);
      link?.setAttribute("aria-current", route === next ? "page" : "false");
    }
    next?.view().show(location.hash);
  }

  onKeyEvent(({ type }) => {
    if (type === "changed") shown?.view().keyChanged();
  });
  addEventListener("hashchange", follow);
  follow();
}
