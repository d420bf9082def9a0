import type { RunReceipt } from "@factgate/client";
import { findings } from "../result/findings.js";
import { prettyJson } from "../result/result-section.js";
import { element, jsonBlock, notice, titled } from "../shell/dom.js";
import { exportButtons } from "../shell/export-buttons.js";
import { originOf } from "./origin.js";

/** What a run came to: its error, its output, and where that output's values were seen. */
export function outcomeOf(receipt: RunReceipt): HTMLElement[] {
  const { id, output, last_output, provenance = [] } = receipt;
  const accepted = output ?? last_output;
  const sections = problemsOf(receipt);
  if (accepted !== null) {
    const title = output === null ? "Last accepted output" : "Output";
    sections.push(titled(title, jsonBlock(accepted), ...jsonButtons("output", id, () => accepted)));
  }
  if (provenance.length > 0) {
    sections.push(titled("Where each value came from", findings(provenance.map(originOf))));
  }
  return sections;
}

/** Copy and Download for a part of a run. */
export function jsonButtons(name: string, id: string, value: () => unknown): HTMLElement[] {
  const text = () => prettyJson(value());
  return exportButtons({ name, text, fileName: () => `${id}.${name}.json` });
}

/** An agent may fail after its output was refused, and then both are worth knowing. */
function problemsOf({ error, output_error }: RunReceipt): HTMLElement[] {
  const distinct = error?.code === output_error?.code ? [error] : [error, output_error];
  const errors = distinct.flatMap((one) => (one ? [`${one.code}: ${one.message}`] : []));
  if (errors.length === 0) return [];
  const lines = errors.map((text) => notice("bad", text));
  return [element("div", { className: "run-error" }, ...lines, findings(reasonsOf(output_error)))];
}

function reasonsOf(error: RunReceipt["output_error"]): [string, string][] {
  if (error?.code !== "output_schema_unsatisfied") return [];
  const { details } = error;
  return "violations" in details
    ? details.violations.map(({ path, message }) => [path, message])
    : details.rejected_urls.map((url) => [url, "is not a file of this run"]);
}
