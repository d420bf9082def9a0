import type { MediaFile, OutputError } from "@factgate/receipt";
import { call, failureNotice, latestOnly } from "./api.js";
import { byId, element, findings, jsonBlock, notice, titled } from "./dom.js";
import { exampleReceipts } from "./examples.js";

export interface ShownReceipt {
  readonly id: string;
  readonly format: string;
  readonly status: "running" | "completed" | "failed";
  readonly created_at: string;
  readonly output: unknown;
  readonly output_error: OutputError | null;
  readonly error: { readonly code: string; readonly message: string } | null;
  readonly artifacts: readonly MediaFile[];
}

const STORED_FILE = /\/(media\/[\da-f]{40}(?:\.\w+)?)$/;
const NO_RUNS =
  "This server has no runs yet, so these two are examples. Start one with factgate run -- COMMAND.";

/** Sets the view up, and gives the function that brings it up to date. */
export function runsView(): () => Promise<void> {
  const [status, list] = [byId("runs-status"), byId("receipts")];
  const update = latestOnly(
    () => call<{ data: ShownReceipt[] }>("v1/runs"),
    ({ data }) => {
      status.replaceChildren(data.length > 0 ? "" : notice("quiet", NO_RUNS));
      list.replaceChildren(...(data.length > 0 ? data : exampleReceipts()).map(receiptRow));
    },
    (error) => {
      status.replaceChildren(failureNotice(error));
      list.replaceChildren();
    },
  );
  byId("reload").addEventListener("click", update);
  return update;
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
