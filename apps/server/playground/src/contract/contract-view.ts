import { yaml } from "@codemirror/lang-yaml";
import { Editor } from "../editor/editor.js";
import { examplePicker } from "../editor/example-picker.js";
import { readText } from "../editor/read-input.js";
import { reportRemarks } from "../editor/remarks.js";
import { yamlIndent } from "../editor/yaml-indent.js";
import { liveQuestion } from "../result/live-question.js";
import { createResultPane } from "../result/result-pane.js";
import { Refusal } from "../shell/api.js";
import { button, element } from "../shell/dom.js";
import { latestOnly } from "../shell/latest-only.js";
import type { View } from "../shell/router.js";
import { counted } from "../shell/wording.js";
import { drafter } from "./drafter.js";
import { EXAMPLES } from "./examples.js";
import { fileNameOf } from "./file-name.js";
import { readManualExample } from "./manual-example.js";
import { askPreview, type Preview } from "./preview.js";
import { describeSize, previewSections } from "./preview-sections.js";
import { createSample } from "./sample.js";

/** A reply, a contract, and what a model would be shown. */
export function contractView(root: HTMLElement): View {
  const sample = createSample(onChange);
  const contract = new Editor({
    name: "contract",
    title: "Contract",
    hint: "A contract, or draft one from the sample",
    language: [yaml(), yamlIndent],
    initial: EXAMPLES[0].documents.contract,
    fileNameOf,
    tools: [button("Draft from the sample", () => draft())],
    onChange,
    onPasteAll: completeExample,
  });
  const draft = drafter(sample, contract);
  const examples = examplePicker(EXAMPLES, [sample.editor, contract]);
  const pane = createResultPane("contract", () => preview.now());
  const preview = liveQuestion(latestOnly(ask, show, fail), pane);

  function onChange(): void {
    examples.refresh();
    preview.soon();
  }

  function completeExample(pasted: string): void {
    const example = readManualExample(pasted);
    if (!example) return;
    contract.document = { text: example.contract, fileName: fileNameOf(example.contract) };
    contract.note("quiet", "What you pasted was made into a contract file.");
    if (example.reply === undefined) return;
    const reply = { text: example.reply, fileName: "reply.txt" };
    sample.editor.replace(reply, "This is the example's reply.");
  }

  function ask(signal: AbortSignal): Promise<Preview> {
    const reply = sample.read();
    return askPreview(readText(contract), reply, signal);
  }

  function show(answer: Preview): void {
    const { drift = [], warnings, more = 0 } = answer;
    reportRemarks(contract, "warning", [...drift, ...warnings], more);
    const count = drift.length + warnings.length + more;
    const size = describeSize(answer.size);
    const verdict = count === 0 ? size : `${counted(count, "warning")} on the contract. ${size}`;
    pane.show(count === 0 ? "good" : "warn", verdict, ...previewSections(answer));
  }

  function fail(error: unknown): void {
    const { issues, more = 0 } = error instanceof Refusal ? error.details : {};
    if (issues) {
      reportRemarks(contract, "error", issues, more);
      pane.outdate("bad", `The contract has ${counted(issues.length + more, "error")}.`);
      return;
    }
    // What was said of the contract before may no longer hold.
    if (contract.text.trim() !== "") contract.report([]);
    pane.fail(error);
  }

  const columns = [sample.editor.node, contract.node, pane.node];
  root.append(examples.node, element("div", { className: "columns" }, ...columns));
  return { show: preview.now, keyChanged: preview.now };
}
