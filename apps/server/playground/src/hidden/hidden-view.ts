import { yaml } from "@codemirror/lang-yaml";
import type { ScanAnswer } from "../../../src/routes/scan-shapes.js";
import { Editor } from "../editor/editor.js";
import { examplePicker } from "../editor/example-picker.js";
import { readText } from "../editor/read-input.js";
import { reportRemarks } from "../editor/remarks.js";
import { yamlIndent } from "../editor/yaml-indent.js";
import { liveQuestion } from "../result/live-question.js";
import { createResultPane } from "../result/result-pane.js";
import { call, Refusal } from "../shell/api.js";
import { element } from "../shell/dom.js";
import { latestOnly } from "../shell/latest-only.js";
import type { View } from "../shell/router.js";
import { counted } from "../shell/wording.js";
import { EXAMPLES } from "./examples.js";
import { highlight, highlights } from "./highlights.js";
import { scanSections } from "./scan-sections.js";

/** Any text, what a model would see of it, and a policy that changes that. */
export function hiddenView(root: HTMLElement): View {
  const text = new Editor({
    name: "text",
    title: "Your text",
    hint: "Paste a message, a log, a table or a settings file",
    language: highlights,
    initial: EXAMPLES[0].documents.text,
    tools: [element("span", { className: "quiet" }, "The server keeps none of it.")],
    onChange,
  });
  const policy = new Editor({
    name: "policy",
    title: "Policy",
    hint: "Optional: what else to hide, and what to keep",
    language: [yaml(), yamlIndent],
    initial: EXAMPLES[0].documents.policy,
    tools: [element("a", { href: "manual/policy.html" }, "All keys")],
    onChange,
  });
  const examples = examplePicker(EXAMPLES, [text, policy]);
  const pane = createResultPane("hidden", () => scan.now());
  const scan = liveQuestion(latestOnly(ask, show, fail), pane);

  function onChange(): void {
    examples.refresh();
    scan.soon();
  }

  function ask(signal: AbortSignal): Promise<ScanAnswer> {
    readText(text);
    text.report([]);
    const body = JSON.stringify({ text: text.document.text, policy: policy.text });
    return call("playground/scan", body, signal);
  }

  function show(answer: ScanAnswer): void {
    policy.report([]);
    highlight(text, answer.hadBinary ? [] : answer.spans);
    pane.show(answer.count > 0 ? "good" : "quiet", verdictOf(answer), ...scanSections(answer));
  }

  function fail(error: unknown): void {
    const { issues = [], more = 0 } = error instanceof Refusal ? error.details : {};
    highlight(text, []);
    reportRemarks(policy, "error", issues, more);
    if (issues.length === 0) pane.fail(error);
    else pane.outdate("bad", `The policy has ${counted(issues.length + more, "error")}.`);
  }

  const columns = element("div", { className: "columns" }, text.node, pane.node, policy.node);
  root.append(examples.node, columns);
  return { show: scan.now, keyChanged: scan.now };
}

function verdictOf({ count, hadBinary }: ScanAnswer): string {
  const binary = hadBinary ? " Binary data is left out." : "";
  if (count === 0) return `Nothing was found to hide. A policy can name more.${binary}`;
  return `${counted(count, "value")} hidden behind ${count === 1 ? "a handle" : "handles"}.${binary}`;
}
