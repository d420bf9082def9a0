import type { Patch, Section } from "../files/patch.js";
import { resolvePath } from "../files/path.js";
import { ESCAPES } from "./escapes.js";
import {
  type Filling,
  fill,
  fillParts,
  fillText,
  type Passage,
  type Surroundings,
} from "./fill.js";
import { scannerByEnding } from "./language.js";
import { scanText } from "./scan-text.js";
import { around, tokensOf } from "./scanner.js";

const LINE = /[^\n]+/g;
const MARK = /^[-+ ]/;
const ONE_LINE = "This value has several lines. Write the whole file instead of a patch.";

/** Each section is a text of the file that its header names. */
export function fillPatch(passage: Passage, patch: Patch, surroundings: Surroundings): Filling[] {
  function fillSection(section: Passage, { path }: Section): Filling[] {
    const file = resolvePath(surroundings.folder, surroundings.realPath(path));
    const lines = tokensOf(section.text, LINE);
    // Without the marks, which SQL would read as minus signs.
    const unmarked = { ...section, text: section.text.replace(/(?<=\n)[-+]/g, " ") };
    const fillings = fillText(unmarked, scannerByEnding(file) ?? scanText, file, surroundings);
    const marks = section.slots.map((slot) => MARK.exec(around(lines, slot)?.text ?? "")?.[0]);
    return fillings.map((one, at) => withMark(one, patch.countsLines ? undefined : marks[at]));
  }

  return fillParts(passage, patch.sections, fillSection, ({ handle }) =>
    withMark(fill(handle, ESCAPES.none, undefined, surroundings), undefined),
  );
}

/** The further lines of a value are added, removed or kept like its first. */
function withMark(filling: Filling, mark: string | undefined): Filling {
  const { text } = filling;
  if (!text?.includes("\n")) return filling;
  // The reader of a patch may trim a line before it looks for a header.
  if (!mark || text.includes("*** ")) return { ...filling, text: undefined, advice: ONE_LINE };
  return { ...filling, text: text.replaceAll("\n", `\n${mark}`) };
}
