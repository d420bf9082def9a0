import type { Contract } from "@factgate/projection";
import { layoutOf, readableOf, viewOf, visitCutRows } from "@factgate/projection/internal";
import { firstPage } from "../pages/first-page.js";
import type { Unwrapped } from "../pipeline/unwrap.js";
import { projectReply } from "../pipeline/view-reply.js";
import { answerOf } from "../view.js";
import { type Reception, type ReplyContext, receiveError, untilAllKnown } from "./reception.js";

/** A reply under its contract, with handles for what is hidden or masked and refs for what is cut. */
export function receiveContracted(
  contract: Contract,
  reply: Unwrapped,
  context: ReplyContext,
): Reception {
  const { concealer, style } = context;
  const { projection, reading, extraction, readable } = untilAllKnown(context, () => {
    const projected = projectReply(contract, reply, { concealer });
    const { extraction: taken } = projected;
    if (taken && contract.more && taken.findings.hasCuts) {
      return { ...projected, readable: readableOf(taken, true) };
    }
    // A row that was cut may hide a value that stands elsewhere in the reply too.
    if (taken) visitCutRows(taken);
    return { ...projected, readable: undefined };
  });
  if (reading?.kind === "error") return receiveError(reading.texts, context);

  // The report is left out, since its paths hold keys of the reply, which may be hidden values.
  const { _compact, ...facts } = projection.facts;
  const received = { outcome: "facts", facts, drift: projection.drift } as const;
  const layout = layoutOf(projection);
  const whole = readable ? undefined : answerOf(viewOf(layout), style);
  if (whole && whole.text.length <= style.budget) {
    return { ...received, answer: whole, evidence: facts };
  }

  const { content, fact } = readable ?? (extraction ? readableOf(extraction, false) : NOTHING);
  return {
    ...received,
    ...firstPage({ id: context.newId(), content }, layout, style),
    evidence: fact,
  };
}

const NOTHING: ReturnType<typeof readableOf> = {
  content: { kind: "record", fields: [] },
  fact: {},
};
