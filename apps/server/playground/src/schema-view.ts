import { json } from "@codemirror/lang-json";
import type { Strict, Violation } from "@factgate/schema-subset";
import { createEditor, jsonTextOf, mark } from "./editor.js";
import { SCHEMA } from "./examples.js";
import { placeOf } from "./json-place.js";
import { call, messageOf } from "./shell/api.js";
import { byId, findings, jsonBlock, notice, titled } from "./shell/dom.js";
import { latestOnly } from "./shell/latest-only.js";
import type { View } from "./shell/router.js";

type Rewrite = Pick<Strict, "schema" | "notes"> & { more?: number };
type Checked = { violations: Violation[]; more?: number; schema_path?: string };

const MAX_MARKS = 200;

/** Sets the view up, and gives the function that brings it up to date. */
export function schemaView(): View {
  const [status, rewritten] = [byId("schema-status"), byId("rewritten")];
  const onChange = () => {
    rewritten.replaceChildren();
    return update();
  };
  const editor = createEditor("schema-editor", {
    label: "Schema",
    language: json(),
    text: SCHEMA,
    onChange,
  });
  async function ask<Answer>(action: string): Promise<Answer> {
    return call(`v1/schemas/${action}`, `{"schema":${jsonTextOf(editor, "schema")}}`);
  }
  const fail = (error: unknown) => status.replaceChildren(notice("bad", messageOf(error)));

  async function check() {
    const { state } = editor;
    return { state, ...(await ask<Checked>("check")) };
  }

  function showVerdict(verdict: Awaited<ReturnType<typeof check>>): void {
    const { state, violations, more = 0 } = verdict;
    // The text has moved on, and another check is on its way.
    if (state.doc !== editor.state.doc) return;
    const start = verdict.schema_path ?? "#";
    mark(
      editor,
      violations
        .slice(0, MAX_MARKS)
        .map(({ path, message }) => ({ ...placeOf(state, start + path.slice(1)), message })),
    );
    const length = violations.length + more;
    status.replaceChildren(
      length === 0
        ? notice("good", "This schema is in the subset.")
        : notice("bad", `${length} ${length === 1 ? "violation" : "violations"}`),
      findings(
        violations.map(({ path, message }) => [path, message]),
        more,
      ),
    );
  }

  function showRewrite({ schema, notes, more }: Rewrite): void {
    const changes = notes.map(
      ({ path, change, lossy }) => [path, lossy ? `${change} (lossy)` : change] as const,
    );
    rewritten.replaceChildren(
      titled("What the rewrite changed", notes.length > 0 ? findings(changes, more) : "Nothing"),
      titled("Strict rewrite", jsonBlock(schema)),
    );
  }

  const update = latestOnly(check, showVerdict, fail).ask;
  byId("rewrite").addEventListener(
    "click",
    latestOnly(
      () => ask<Rewrite>("strict"),
      showRewrite,
      (error) => rewritten.replaceChildren(notice("bad", messageOf(error))),
    ).ask,
  );
  return { show: update, hide() {}, keyChanged: update };
}
