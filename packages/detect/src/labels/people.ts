// `name` is a person's under `assignee` and a repository's under `repo`, so no key filter can tell.
import { anyWord } from "../patterns.js";
import { type Fields, textsIn } from "./fields.js";
import { inEnglish } from "./languages.js";
import { remembering } from "./remembering.js";
import { sensitivityOf } from "./sensitive-key.js";
import { snakeCase } from "./snake-case.js";

/** How sure it is that some objects describe people. */
export type Personhood = "certain" | "likely" | "unlikely";

const ROLES =
  anyWord(`user author assignee reporter creator owner customer member attendee organi[sz]er
  committer tagger pusher reviewer approver requester submitter sender recipient contact person
  people employee manager lead actor participant collaborator contributor maintainer watcher
  follower subscriber guest invitee passenger patient student candidate applicant buyer payer
  holder caller editor commenter by assigned_to me viewer`);
const ROLE = new RegExp(`(?:^|_)${ROLES}s?(?:_(?:info|details|profile|list))?$`);
const ROLE_NAME = new RegExp(`(?:^|_)${ROLES}_(?:full_|display_)?names?$`);
/** These hold a person in a message or an order, but a place or a method elsewhere. */
const PARTY = /^(?:from|to|b?cc|reply_to|profile|shipping|billing(?:_details)?)$/;
/** Keys that leave the subject as it was. */
const WRAPPER = new RegExp(
  `^${anyWord(`data items? results? records? rows? nodes? edges values? entries list profile
    properties attributes fields email_address`)}$`,
);
const MARK_OF_A_PERSON = new RegExp(
  `^(?:primary_|work_)?${anyWord(`e?_?mail(?:_?address)?(?:e?s)? (?:mobile_)?phone(?:_number)? dob
    (?:first|last|given|family|real|user)_?name date_of_birth ssn login password(?:_hash)?
    user_principal_name avatar_urls`)}$`,
);
const OF_A_MACHINE = /(?:^|_)(?:ip|ipv\d?|mac|host|server|bind|listen|contract|family)(?:_|$)/;
/** A shop has these too, and so has an order beside the name of what was bought. */
const OF_A_PLACE =
  /^(?!e_?mail).*(?:addr|street|zip|post)|^(?:customer|buyer|support|contact|owner|user)_/;
const TYPE_KEY = /^(?:object|type|kind|typename)$/;

const NAME_KEY =
  /^(?:(?:display|nick|preferred|short|public|global)_?)?name(?:_normalized)?$|^display$/;
const FULL_NAME_KEY = /(?:^|_)full_?name$/;
const PRIVATE_KEY = /(?:^|_)(?:salary|wage|income|diagnosis|religion|ethnicity)$/;

const NAME_WORD = String.raw`\p{Lu}[\p{L}\p{M}'’.-]*`;
const PARTICLE = anyWord("van von de der den da di del la le bin al");
const PERSONAL_NAME = new RegExp(
  String.raw`^${NAME_WORD},?(?: (?:${PARTICLE} ){0,2}${NAME_WORD}){1,3}(?: [<(]|$)|^\p{sc=Hangul}{3}$|^\p{sc=Han}{1,3} ?\p{sc=Han}{1,2}$`,
  "u",
);
const NAMED_MAILBOX = /^[^<>@]+<[^<>@]+@/;
const HANDLE = /^[a-z\d@][\w.@/[\]-]*$/;
const ORGANISATION = /\b(?:inc|ltd|llc|gmbh|corp|co|plc|ab|bv|team|group|bot|labs)\b\.?$/i;

/** What one label says of its record. An `ip_address` says nothing, and a `login` may be a server's. */
const personhoodBeside = remembering((key): Personhood => {
  const name = inEnglish(key) ?? snakeCase(key);
  if (sensitivityOf(key) === "personal" && !OF_A_MACHINE.test(name)) {
    return OF_A_PLACE.test(name) ? "likely" : "certain";
  }
  return MARK_OF_A_PERSON.test(name) ? "likely" : "unlikely";
});

/** Adds what the labels of a record say of it. */
export function personhoodAmong(labels: readonly string[], fromAbove: Personhood): Personhood {
  const found = [fromAbove, ...labels.map(personhoodBeside)];
  return (["certain", "likely"] as const).find((one) => found.includes(one)) ?? "unlikely";
}

/** What the key above some objects says of them. `outer` is what held for the key's own object. */
export function personhoodUnder(key: string, outer: Personhood): Personhood {
  const name = snakeCase(key);
  if (ROLE.test(name)) return "certain";
  if (WRAPPER.test(name) && outer !== "unlikely") return outer;
  return PARTY.test(name) ? "likely" : "unlikely";
}

/** Adds what the objects' own fields say, such as an `email` or `object: user`. */
export function personhoodOf(fields: Fields, fromAbove: Personhood): Personhood {
  const byLabels = personhoodAmong([...fields.keys()], fromAbove);
  if (byLabels !== "unlikely") return byLabels;
  const isMarked = [...fields].some(
    ([key, seen]) =>
      TYPE_KEY.test(snakeCase(key)) && textsIn(seen).some((type) => ROLE.test(snakeCase(type))),
  );
  return isMarked ? "likely" : "unlikely";
}

/** Whether a field names a person or tells something private of one. A login is no name. */
export function isAboutPerson(key: string, seen: readonly unknown[], owner: Personhood): boolean {
  const name = snakeCase(key);
  if (PRIVATE_KEY.test(name)) return owner !== "unlikely";
  const texts = textsIn(seen);
  const isNameKey = NAME_KEY.test(name);
  const isFullName = FULL_NAME_KEY.test(name);
  if (ROLE_NAME.test(name) || ((isNameKey || isFullName) && owner === "certain")) {
    return texts.length === 0 || !texts.every(namesNoPerson);
  }
  if (isFullName && hasOnlyNull(seen)) return true;
  if (isFullName || ROLE.test(name) || (isNameKey && owner === "likely")) {
    return texts.some(looksLikeName);
  }
  return PARTY.test(name) && texts.some((text) => NAMED_MAILBOX.test(text));
}

const hasOnlyNull = (seen: readonly unknown[]): boolean => seen.every((value) => value === null);

const namesNoPerson = (text: string): boolean => HANDLE.test(text) || ORGANISATION.test(text);

const looksLikeName = (text: string): boolean =>
  PERSONAL_NAME.test(text) && !ORGANISATION.test(text);
