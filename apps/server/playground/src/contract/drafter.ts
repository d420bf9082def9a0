import type { Editor } from "../editor/editor.js";
import { UnfitInput } from "../editor/read-input.js";
import { afterNewKey, call, jsonBody, messageOf } from "../shell/api.js";
import { button } from "../shell/dom.js";
import { latestOnly } from "../shell/latest-only.js";
import { fileNameOf } from "./file-name.js";
import type { Sample } from "./sample.js";

interface Draft {
  readonly contract: string;
}

/** Gives the function that drafts from the sample into `editor`. */
export function drafter(sample: Sample, editor: Editor): () => Promise<void> {
  async function ask(signal: AbortSignal) {
    const before = { sample: sample.editor.text, contract: editor.text };
    const body = jsonBody({}, "samples", `[${sample.read()}]`);
    editor.note("quiet", "Waiting for the draft…");
    return { before, draft: await call<Draft>("v1/contracts/draft", body, signal) };
  }

  function show({ before, draft }: Awaited<ReturnType<typeof ask>>): void {
    if (before.sample !== sample.editor.text) {
      editor.note("warn", "The sample has changed since. Draft again.");
    } else if (before.contract !== editor.text) {
      const useAnyway = button("Use the draft", () => use(draft));
      editor.note("warn", "The draft is ready, but you have typed since.", useAnyway);
    } else {
      use(draft);
    }
  }

  function use({ contract }: Draft): void {
    // The same draft with a later time would bury the user's own contract under the first.
    const text = withoutTime(contract) === withoutTime(editor.text) ? editor.text : contract;
    editor.replace({ text, fileName: fileNameOf(text) }, "Drafted from the sample.");
  }

  function fail(error: unknown): void {
    const reason = error instanceof UnfitInput ? error.message : messageOf(error);
    editor.note("bad", `Nothing was drafted. ${reason}`);
    afterNewKey(error, () => editor.clearNote());
  }

  return latestOnly(ask, show, fail).ask;
}

function withoutTime(contract: string): string {
  return contract.replace(/^ {2}at: .*$/m, "");
}
