import {
  type Allowance,
  type Cut,
  fitFacts,
  itemsWithin,
  type Layout,
  LEAST_CUT,
  shownLength,
  textOf,
  viewOf,
} from "@factgate/projection/internal";
import { budgetTooSmall } from "../errors.js";
import { type Answer, answerOf, type Style } from "../view.js";
import { type Document, recordOf } from "./document.js";
import { MAX_MORE, withMore } from "./with-more.js";

/** An answer, and the document that its refs point into if it has any. */
export interface FirstPage {
  readonly answer: Answer;
  readonly document?: Document;
}

type Heading = Pick<Layout, "summary" | "notes">;

const AS_TEXT = "The reply is too large for one answer, and is shown as JSON text.";

/** As much of a document as fits the budget. */
export function firstPage(document: Document, heading: Heading, style: Style): FirstPage {
  const page = fit(document, heading, style);
  if (page) return page;
  // Too many facts, or too long a summary: all of it becomes one text, which can always be paged.
  const whole = `{"summary":${JSON.stringify(heading.summary)},"display":${textOf(document.content)}}`;
  const content = recordOf("reply", { kind: "text", text: whole, keep: "first" });
  const notes = [...heading.notes, AS_TEXT];
  const asText = fit({ ...document, content }, { summary: null, notes }, style);
  if (asText) return asText;
  throw budgetTooSmall(style.budget);
}

function fit(document: Document, heading: Heading, style: Style): FirstPage | undefined {
  const layOut = (allowance: Allowance) => {
    const cuts: Cut[] = [];
    const view = viewOf({ ...heading, items: itemsWithin(document.content, allowance, cuts) });
    const answer = answerOf(withMore(view, cuts, document.id), style);
    const isListed = cuts.filter(({ at }) => at.length === 1).length <= MAX_MORE;
    return { answer, isListed, fits: answer.text.length <= style.budget };
  };
  const facts = document.content.fields.map(({ content }) => content);
  // An encoding may be shorter than the JSON by which room is measured.
  const mostRoom = 2 * style.budget;
  let page = layOut({ facts: new Set(facts), room: mostRoom });
  if (!page.fits) {
    // A value that is left out can be read as JSON text.
    const optional = facts.filter((one) => one.kind === "value" && shownLength(one) > LEAST_CUT);
    const allowance = fitFacts({ facts, optional, mostRoom }, (one) => layOut(one).fits);
    if (allowance) page = layOut(allowance);
  }
  const { answer, isListed, fits } = page;
  if (!fits || !isListed) return undefined;
  return answer.view.more ? { answer, document } : { answer };
}
