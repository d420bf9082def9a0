import { rememberKey } from "./api.js";
import { contractView } from "./contract-view.js";
import { byId } from "./dom.js";
import { runsView } from "./runs-view.js";
import { schemaView } from "./schema-view.js";

const views = new Map([
  ["contract", contractView()],
  ["schema", schemaView()],
  ["runs", runsView()],
]);

function showCurrentView(): void {
  const asked = location.hash.slice(1);
  const current = views.has(asked) ? asked : "contract";
  for (const name of views.keys()) {
    byId(`${name}-view`).hidden = name !== current;
    const link = document.querySelector(`nav a[href="#${name}"]`);
    link?.setAttribute("aria-current", name === current ? "page" : "false");
  }
  void views.get(current)?.();
}

byId("key-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const field = byId("key");
  if (field instanceof HTMLInputElement) rememberKey(field.value);
  showCurrentView();
});
addEventListener("hashchange", showCurrentView);
showCurrentView();
