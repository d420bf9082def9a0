import type { RunReceipt } from "@factgate/client";
import { element, type Tone } from "../shell/dom.js";
import { createRunBody, type RunBody } from "./run-body.js";

export interface RunRow {
  readonly node: HTMLDetailsElement;
  receipt(): RunReceipt;
  canChange(): boolean;
  /** Opens it and brings its content into view, unless it is open. */
  reveal(): void;
  /** Without a receipt, the run has been deleted. */
  update(receipt: RunReceipt | undefined): void;
}

/** Told when the user opens or closes a row, but not when the page does. */
export type OnToggle = (id: string, isOpen: boolean) => void;

export function createRunRow(first: RunReceipt, onToggle: OnToggle): RunRow {
  let current = first;
  let isDeleted = false;
  let body: RunBody | undefined;
  const state = element("strong", {});
  const onclick = () => onToggle(first.id, !node.open);
  const summary = element("summary", { onclick }, state, ...headingOf(first));
  const node = element("details", { className: "run" }, summary);

  /** Media is fetched only for a run that is opened. */
  function fill(): void {
    if (body) return;
    body = createRunBody(current);
    node.append(body.node);
  }

  function reveal(): void {
    if (node.open) return;
    // Before scrolling, which goes only as far as the page is long.
    fill();
    node.open = true;
    node.scrollIntoView({ block: "start" });
  }

  node.addEventListener("toggle", () => {
    fill();
    if (node.open) return;
    for (const player of node.querySelectorAll<HTMLMediaElement>("video, audio")) player.pause();
  });

  function update(receipt: RunReceipt | undefined): void {
    // A settled receipt never changes, so any other that comes after it is a late answer.
    if (receipt && !current.settled) current = receipt;
    isDeleted = !receipt;
    [state.className, state.textContent] = isDeleted ? ["quiet", "deleted"] : stateOf(current);
    body?.update(current);
  }

  update(first);
  return {
    node,
    update,
    reveal,
    receipt: () => current,
    canChange: () => !current.settled && !isDeleted,
  };
}

function stateOf({ status, settled, output_error }: RunReceipt): [Tone, string] {
  if (status === "running") return ["quiet", status];
  if (!settled) return ["warn", `${status}, not settled yet`];
  if (status === "failed") return ["bad", status];
  return output_error ? ["warn", `${status} without output`] : ["good", status];
}

function headingOf({ id, format, created_at, metadata }: RunReceipt): HTMLElement[] {
  const pairs = Object.entries(metadata ?? {}).map(
    ([key, value]) => `${key}: ${typeof value === "string" ? value : JSON.stringify(value)}`,
  );
  const time = new Date(created_at).toLocaleString();
  return [
    element("span", {}, format),
    element("code", {}, id),
    element("time", { className: "quiet", dateTime: created_at }, time),
    element("span", { className: "metadata" }, pairs.join(" · ")),
  ];
}
