import { json } from "@codemirror/lang-json";
import { yaml } from "@codemirror/lang-yaml";
import type { Projection, Warning } from "@factgate/projection";
import { createEditor, jsonTextOf, mark } from "./editor.js";
import { CONTRACT, SAMPLE } from "./examples.js";
import { call, messageOf, Refusal } from "./shell/api.js";
import { byId, codeBlock, element, findings, jsonBlock, notice, titled } from "./shell/dom.js";
import { latestOnly } from "./shell/latest-only.js";
import type { View } from "./shell/router.js";

type Preview = Projection & { warnings: Warning[]; more?: number; prompt: string };

/** Sets the view up, and gives the function that brings it up to date. */
export function contractView(): View {
  const [status, result] = [byId("contract-status"), byId("projection")];
  const onChange = () => update();
  const sample = createEditor("sample-editor", {
    label: "Sample reply",
    language: json(),
    text: SAMPLE,
    onChange,
  });
  const contract = createEditor("contract-editor", {
    label: "Contract",
    language: yaml(),
    text: CONTRACT,
    onChange,
  });

  async function ask() {
    const data = jsonTextOf(sample, "sample");
    mark(sample, []);
    const body = `{"prompt":true,"contract":${JSON.stringify(contract.state.doc.toString())},"data":${data}}`;
    return { data, preview: await call<Preview>("v1/contracts/preview", body) };
  }

  function show({ data, preview }: { data: string; preview: Preview }): void {
    mark(contract, []);
    const warnings = findings(
      [
        ...(preview.drift ?? []).map(({ code, path }): [string, string] => [
          code,
          `drift at ${path}`,
        ]),
        ...preview.warnings.map(({ code, message }): [string, string] => [code, message]),
      ],
      preview.more,
    );
    status.replaceChildren(sizeNotice(JSON.parse(data), preview), warnings);
    result.replaceChildren(...columnsOf(preview));
    result.classList.remove("stale");
  }

  function fail(error: unknown): void {
    const issues = (error instanceof Refusal && error.details.issues) || [];
    const { doc } = contract.state;
    mark(
      contract,
      issues.map(({ line, column, message }) => {
        const { from, to } = doc.line(Math.min(line, doc.lines));
        return { from: Math.min(from + column - 1, to), to, message };
      }),
    );
    status.replaceChildren(
      notice("bad", messageOf(error)),
      findings(issues.map(({ line, message }) => [`line ${line}`, message])),
    );
    result.classList.add("stale");
  }

  async function draft(): Promise<void> {
    const body = `{"samples":[${jsonTextOf(sample, "sample")}]}`;
    const { contract: insert } = await call<{ contract: string }>("v1/contracts/draft", body);
    contract.dispatch({ changes: { from: 0, to: contract.state.doc.length, insert } });
  }

  const update = latestOnly(ask, show, fail).ask;
  byId("draft").addEventListener("click", () => draft().catch(fail));
  return { show: update, hide() {}, keyChanged: update };
}

function sizeNotice(data: unknown, { facts: { _compact, ...facts } }: Preview): HTMLElement {
  const sizeOf = (value: unknown): number => new Blob([JSON.stringify(value)]).size;
  const [before, after] = [sizeOf(data), sizeOf(facts)];
  const saved = Math.floor(100 * (1 - after / before));
  const sizes = `${before.toLocaleString("en")} bytes → ${after.toLocaleString("en")} bytes`;
  return notice("good", `${sizes}, ${saved > 0 ? `${saved}% smaller` : "no smaller"}`);
}

function columnsOf({
  facts: { _compact = {}, ...facts },
  summary,
  prompt,
}: Preview): HTMLElement[] {
  const { dropped = [], masked = [], truncated = [], more } = _compact;
  const removed: [string, string][] = [
    ...dropped.map((path): [string, string] => [path, "was dropped"]),
    ...masked.map((path): [string, string] => [path, "was masked"]),
    ...truncated.map(({ path, limit, size }): [string, string] => [
      path,
      `was cut from ${size} by ${limit}`,
    ]),
  ];
  if (more) removed.push(["…", "and more"]);
  const details = [
    titled("Summary", summary ?? "None"),
    titled("What the model sees", codeBlock(prompt)),
    titled(
      "Dropped or cut",
      removed.length > 0 ? findings(removed) : "Nothing that the contract names",
    ),
  ];
  return [titled("Facts", jsonBlock(facts)), element("div", {}, ...details)];
}
