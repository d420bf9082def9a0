import type { MediaFile, OutputError } from "@factgate/receipt";
import { call, messageOf } from "../shell/api.js";
import { button, element, findings, jsonBlock, notice, titled } from "../shell/dom.js";
import { latestOnly } from "../shell/latest-only.js";
import type { View } from "../shell/router.js";
import { createStatus } from "../shell/status.js";
import { exampleReceipts } from "./example-receipts.js";
import type { ShownReceipt } from "./shown-receipt.js";

const STORED_FILE = /\/(media\/[\da-f]{40}(?:\.\w+)?)$/;
const NO_RUNS =
  "This server has no runs yet, so these two are examples. Start one with factgate run -- COMMAND.";

const LEAD = "Each run ends in an object about files that exist, or in the reason why not.";

export function runsView(root: HTMLElement): View {
  const status = createStatus("runs-status");
  const list = element("div", { id: "receipts" });
  const runs = latestOnly(
    (signal) => call<{ data: ShownReceipt[] }>("v1/runs", undefined, signal),
    ({ data }) => {
      status.say("quiet", data.length > 0 ? "" : NO_RUNS);
      list.replaceChildren(...(data.length > 0 ? data : exampleReceipts()).map(receiptRow));
    },
    (error) => status.say("bad", messageOf(error)),
  );
  const lead = element("p", { className: "lead" }, LEAD);
  const bar = element("div", { className: "bar" }, lead, button("Refresh", runs.ask));
  root.append(bar, status.node, list);
  return { show: runs.ask, hide: runs.cancel, keyChanged: runs.ask };
}

function receiptRow(receipt: ShownReceipt, index: number): HTMLElement {
  const { id, format, status, created_at, error, output_error } = receipt;
  const problem = error ?? output_error;
  const summary = element(
    "summary",
    {},
    element(
      "strong",
      {
        className: problem ? "bad" : { running: "quiet", completed: "good", failed: "bad" }[status],
      },
      status,
    ),
    element("span", {}, format),
    element("code", {}, id),
    element("span", { className: "quiet" }, new Date(created_at).toLocaleString()),
  );
  const row = element("details", { open: index === 0 }, summary);
  // Media is fetched only for a receipt that is opened.
  row.addEventListener("toggle", () => row.append(...contentOf(receipt)), { once: true });
  return row;
}

function contentOf({ output, error, output_error, artifacts }: ShownReceipt): HTMLElement[] {
  const problem = error ?? output_error;
  const media = element("div", { className: "media" }, ...artifacts.map(figureOf));
  return [
    ...(problem
      ? [notice("bad", `${problem.code}: ${problem.message}`), findings(reasonsOf(output_error))]
      : []),
    titled("Files", artifacts.length > 0 ? media : "None"),
    ...(output === null ? [] : [titled("Output", jsonBlock(output))]),
  ];
}

function reasonsOf(error: OutputError | null): (readonly [string, string])[] {
  if (error?.code !== "output_schema_unsatisfied") return [];
  const { details } = error;
  if ("violations" in details)
    return details.violations.map(({ path, message }) => [path, message]);
  return details.rejected_urls.map((url) => [url, "is not a file of this run"]);
}

function figureOf({ type, url, file_name, duration_ms }: MediaFile): HTMLElement {
  // Nothing is loaded from another host: a file that is hosted elsewhere gets only a link.
  const src = url.startsWith("data:") ? url : STORED_FILE.exec(url)?.[1];
  const link = element(
    "a",
    { href: src ?? url, target: "_blank", rel: "noreferrer" },
    file_name ?? url,
  );
  const caption = element(
    "figcaption",
    {},
    link,
    duration_ms === null ? "" : ` ${duration_ms / 1000} s`,
  );
  if (!src || type === "file") return element("figure", {}, caption);
  const player =
    type === "image"
      ? element("img", { src, alt: file_name ?? "" })
      : element(type, { src, controls: true, preload: "metadata" });
  return element("figure", {}, player, caption);
}
