// The one verdict on a label, whatever layout it stands in.
import { SECRET } from "../span.js";
import { inEnglish } from "./languages.js";
import { isAboutPerson, type Personhood } from "./people.js";
import { remembering } from "./remembering.js";
import { sensitivityOf } from "./sensitive-key.js";
import { snakeCase } from "./snake-case.js";

const KIND = /^[a-z\d_]{1,40}$/;
const NAME_INSIDE = /(?:^|_)(?:name|nm)(?:_|$)|[가-힣]명$|이름$/;
const NAME_LABEL = /(?:^|_)(?:full_?|display_?)?name$/;

/** What a handle for a value under this label is called. */
export const kindNamedBy = remembering((label): string => {
  const lower = label.toLowerCase();
  const kind = inEnglish(label) ?? (KIND.test(lower) ? lower : snakeCase(label));
  if (NAME_INSIDE.test(kind) && !(KIND.test(kind) && kind.endsWith("name"))) return "name";
  return KIND.test(kind) ? kind : "value";
});

/** The kind of the values under a label that is sensitive by itself. */
export const kindOfLabel = remembering((label): string | undefined => {
  const sensitivity = sensitivityOf(label);
  if (sensitivity === "credential") return SECRET;
  return sensitivity === "personal" ? kindNamedBy(label) : undefined;
});

/** Whether a label holds a name, which may be a person's or a thing's. */
export const isNameLabel = remembering((label) =>
  NAME_LABEL.test(inEnglish(label) ?? snakeCase(label)),
);

/** The kind of a text under such a label, if it names a person. */
export function kindOfName(label: string, text: string, owner: Personhood): string | undefined {
  return isAboutPerson(inEnglish(label) ?? label, [text], owner) ? kindNamedBy(label) : undefined;
}
