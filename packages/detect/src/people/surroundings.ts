import type { Range } from "../span.js";

/** The text on either side of a range, within its line and its quotes. */
export interface Surroundings {
  readonly before: string;
  readonly after: string;
  /** The range is all that a pair of quotes holds. */
  readonly quoted: boolean;
  /** The text before, with earlier lines and keys. */
  readonly lead: string;
}

const REACH = 80;

const either = (words: string): string => `(?:${words.trim().split(/\s+/).join("|")})`;
const endsWith = (source: string): RegExp => new RegExp(String.raw`\b${source}$`, "i");

const DETERMINER = endsWith(`${either("the a an this these those every its their our your my")} `);
const PLACE_WORD = endsWith(`${either("in at near into via around outside downtown")} `);
const JOURNEY = endsWith(
  `${either("go going fly flying flights? trip travel\\w* moved? moving")} (?:to|from) `,
);
const DIRECTION = endsWith(`${either("to from of for through and or")} `);
const PLACE_KEY =
  /(?:city|state|country|county|region|location|origin|destination|address\d?|street|company|brand|product|model|font)\W{1,6}$/i;
const TRAVEL = new RegExp(
  String.raw`\b${either(`flights? fly(?:ing)? airports? trips? travel\\w* layover depart\\w*
    arriv\\w* return\\w* city moved? moving drive driving ship\\w* weather office`)}\b`,
  "i",
);
const STATE_AFTER = /^,? \(?[A-Z]{2,3}\b/;

const ROLE = either(`
  passenger customer patient client guest colleague coworker friend wife husband partner spouse son
  daughter mother father mom dad brother sister cousin boss manager`);
const GREETING = either("hi hello hey dear thanks attn");
const PERSON_BEFORE = endsWith(
  `(?:${GREETING}[,:]?|${ROLE},?|thank you,?|I['’]m|I am|(?:spoke|speak|talk|talked) (?:to|with)) `,
);
const PERSON_AFTER = new RegExp(
  `^(?: ${either("said says told wrote asked replied thinks wants and\\sI")}|, who)\\b`,
);
const SIGN_OFF = endsWith(
  String.raw`${either("regards thanks sincerely cheers best love you")}[,.!]?\s{1,6}-{0,2}`,
);
const PRONOUN = /\b(?:he|she|him|his|her)\b/i;
const ACTS = /^(?: ?['’]s\b| (?:and [A-Z]|(?:has|had|was|did|does|came|went|took|gave|made)\b))/;
const SENTENCE_START = /(?:^|[.!?:;|>*#(-])\W*$/;

const CODE =
  /[`{}]|=>|[\w ]: [\w ]+;|\w!:|[=!]=| = |\w\(|\]\(|^\s*(?:\/\/|\/?\*|#)|\b(?:import|export|const|extends) /;
const TECHNICAL = new RegExp(
  String.raw`\b${either(`api sdk cli npm plugins? modules? packages? librar(?:y|ies) functions?
    algorithms? config\\w* install\\w* deploy\\w* servers? compil\\w* runtime schemas? syntax
    parsers? databases? frameworks? pipelines? clusters? repos?`)}\b`,
  "i",
);
const VERSION_AFTER = /^[ -]v?\d+\.\d/;

export function surroundingsOf(text: string, { start, end }: Range): Surroundings {
  const lead = text.slice(Math.max(0, start - REACH), start);
  const rest = text.slice(end, end + REACH);
  return {
    lead,
    before: lead.slice(Math.max(lead.lastIndexOf("\n"), lead.lastIndexOf('"')) + 1),
    after: rest.split(/["\r\n]/, 1)[0] ?? "",
    quoted: /["'`]/.test(lead.slice(-1)) && rest[0] === lead.at(-1),
  };
}

/** As in "Dear …", "my wife …" and "… said", or under "Regards". */
export function pointsToPerson({ before, after, lead }: Surroundings): boolean {
  if (PERSON_BEFORE.test(before) || PERSON_AFTER.test(after)) return true;
  return after.trim() === "" && SIGN_OFF.test(lead);
}

export function hasPronoun({ before, after }: Surroundings): boolean {
  return PRONOUN.test(`${before} ${after}`);
}

/** As in "…'s office" and "… came", which a product or a firm can do too. */
export function ownsOrActs({ after }: Surroundings): boolean {
  return ACTS.test(after);
}

/** As in "the …", "in …" and `"city": "…"`. */
export function pointsToThing({ before, after, lead }: Surroundings): boolean {
  if (DETERMINER.test(before) || VERSION_AFTER.test(after) || PLACE_KEY.test(lead)) return true;
  return (PLACE_WORD.test(before) || JOURNEY.test(before)) && !/^\s?['’]s/.test(after);
}

/** Whether a word that names both people and a place may be the place here. */
export function suitsPlace({ before, after }: Surroundings): boolean {
  return DIRECTION.test(before) || STATE_AFTER.test(after) || TRAVEL.test(`${before} ${after}`);
}

export function startsSentence({ before }: Surroundings): boolean {
  return SENTENCE_START.test(before);
}

export function isCode({ before, after }: Surroundings): boolean {
  return CODE.test(`${before}X${after}`);
}

export function isTechnical({ before, after }: Surroundings): boolean {
  return TECHNICAL.test(`${before} ${after}`);
}
