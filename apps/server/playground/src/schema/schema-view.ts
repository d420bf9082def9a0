import { json } from "@codemirror/lang-json";
import type { Target } from "@factgate/schema-subset";
import { Editor } from "../editor/editor.js";
import { examplePicker } from "../editor/example-picker.js";
import { readJson, UnfitInput } from "../editor/read-input.js";
import { placesIn } from "../json/json-places.js";
import { liveQuestion } from "../result/live-question.js";
import { createResultPane } from "../result/result-pane.js";
import { listSection } from "../result/result-section.js";
import { choice } from "../shell/choice.js";
import { button, element } from "../shell/dom.js";
import { latestOnly } from "../shell/latest-only.js";
import type { View } from "../shell/router.js";
import { counted } from "../shell/wording.js";
import { EXAMPLES } from "./examples.js";
import { type Asked, askVerdict, type Verdict } from "./requests.js";
import { createRewritePane } from "./rewrite-pane.js";

const TARGETS: Record<Target | "", string> = {
  "": "factgate's subset",
  openai: "OpenAI",
  anthropic: "Anthropic",
  gemini: "Gemini",
};

/** A JSON Schema, whether a target accepts it, and its strict rewrite. */
export function schemaView(root: HTMLElement): View {
  const target = choice("Target", TARGETS, onChange);
  const editor = new Editor({
    name: "schema",
    title: "Schema",
    hint: "A JSON Schema, or a request or a tool definition that holds one",
    language: json(),
    initial: EXAMPLES[0].documents.schema,
    tools: [target.node, button("Rewrite as strict", () => rewritten.rewrite())],
    onChange,
  });
  const read = (): Asked => ({ text: readJson(editor), target: target.menu.value });
  const examples = examplePicker(EXAMPLES, [editor]);
  const rewritten = createRewritePane(editor, read);
  const pane = createResultPane("schema", () => check.now());
  const question = latestOnly((signal) => askVerdict(read(), signal), show, fail);
  const check = liveQuestion(question, pane);

  function onChange(): void {
    examples.refresh();
    rewritten.inputChanged();
    check.soon();
  }

  function show({ violations, more = 0, schema_path }: Verdict): void {
    const places = placesIn(editor.text);
    const messages = violations.map(({ at, message }) => ({
      severity: "error" as const,
      text: message,
      range: places.keyAt((schema_path ?? "#") + at.slice(1)),
    }));
    editor.report(messages, more);

    const schema = schema_path ? `The schema at ${schema_path}` : "The schema";
    const rules = target.menu.selectedOptions[0]?.text;
    const count = violations.length + more;
    if (count === 0) {
      pane.show("good", `${schema} fits ${rules}.`);
      return;
    }
    const items = violations.map(({ path, message }) => [path, message] as const);
    const list = listSection({ title: "Violations", name: "violations", items, more });
    pane.show("bad", `${schema} does not fit ${rules}: ${counted(count, "violation")}.`, list);
  }

  function fail(error: unknown): void {
    if (!(error instanceof UnfitInput)) editor.report([]);
    pane.fail(error);
  }

  const results = element("div", { className: "pane" }, pane.node, rewritten.node);
  root.append(examples.node, element("div", { className: "columns" }, editor.node, results));
  return { show: check.now, keyChanged: check.now };
}
