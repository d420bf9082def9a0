import { button, element, notice } from "../shell/dom.js";
import type { Editor } from "./editor.js";
import { keepList, recallList, type Work } from "./kept-document.js";

const NOT_KEPT =
  "The browser cannot keep the work that is set aside, so a reload would lose it. Go back to it and download it.";

export interface Example {
  readonly title: string;
  /** What to look for in it. */
  readonly point: string;
  readonly documents: Work;
}

export interface ExamplePicker {
  readonly node: HTMLElement;
  /** Shows which example the editors hold, if any. */
  refresh(): void;
}

/** A menu of examples. The user's own work is set aside for one, and can be had back. */
export function examplePicker(examples: readonly Example[], editors: Editor[]): ExamplePicker {
  const own = element("option", { hidden: true, disabled: true }, "Your own");
  const menu = element("select", {}, ...examples.map(({ title }) => new Option(title)), own);
  const point = element("p", { className: "quiet" });
  const notKept = Object.assign(notice("warn", NOT_KEPT), { hidden: true, role: "alert" });
  const stored = `${editors[0]?.name}-works`;
  // The newest is last. An example that was edited is work too, and must not displace the rest.
  const setAside = recallList<Work>(stored);
  const back = button("", () => {
    const work = setAside.pop();
    if (!held()) setAside.unshift(present());
    load(work);
    menu.focus();
  });

  const present = (): Work =>
    Object.fromEntries(editors.map(({ name, document }) => [name, document]));

  const held = () =>
    examples.find(({ documents }) =>
      editors.every(({ name, text }) => documents[name]?.text === text),
    );

  function load(work: Work | undefined): void {
    // There may be no room to keep a large sample twice.
    keepList(stored, []);
    for (const editor of editors) editor.document = work?.[editor.name] ?? editor.document;
    notKept.hidden = keepList(stored, setAside);
  }

  function refresh(): void {
    const example = held();
    menu.selectedIndex = example ? examples.indexOf(example) : own.index;
    point.textContent = example?.point ?? "";
    back.textContent = example ? "Back to your work" : "Back to earlier work";
    back.hidden = setAside.length === 0;
  }

  menu.addEventListener("change", () => {
    if (!held()) setAside.push(present());
    load(examples[menu.selectedIndex]?.documents);
  });
  refresh();
  const label = element("label", {}, "Example", menu);
  return { node: element("div", { className: "toolbar" }, label, back, point, notKept), refresh };
}
