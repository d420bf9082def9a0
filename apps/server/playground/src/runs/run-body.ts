import type { RunReceipt } from "@factgate/client";
import { element, jsonBlock, notice, titled } from "../shell/dom.js";
import { printAddress } from "./address.js";
import { fileFigure } from "./file-figure.js";
import { jsonButtons, outcomeOf } from "./outcome.js";

export interface RunBody {
  readonly node: HTMLElement;
  update(receipt: RunReceipt): void;
}

/** The inside of an open row. An update leaves alone what has not changed, such as a playing video. */
export function createRunBody(first: RunReceipt): RunBody {
  const { id, metadata } = first;
  let current = first;
  const outcome = element("div", {});
  const noFiles = notice("quiet", "None");
  const files = element("div", { className: "media" }, noFiles);
  const shown = { outcome: "", urls: new Set<string>() };

  function update(receipt: RunReceipt): void {
    current = receipt;
    const { artifacts, ...rest } = receipt;
    const text = JSON.stringify(rest);
    if (text !== shown.outcome) outcome.replaceChildren(...outcomeOf(receipt));
    shown.outcome = text;
    // A run's files are only ever added to.
    for (const file of artifacts.filter(({ url }) => !shown.urls.has(url))) {
      shown.urls.add(file.url);
      noFiles.remove();
      files.append(fileFigure(file));
    }
  }

  const link = element("a", { href: printAddress({ id, status: "", format: "" }) }, "Link");
  const node = element(
    "div",
    {},
    titled("Receipt", outcome, link, ...jsonButtons("receipt", id, () => current)),
    titled("Files", files),
  );
  if (metadata) node.append(titled("Metadata", jsonBlock(metadata)));
  update(first);
  return { node, update };
}
