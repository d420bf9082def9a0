import type { Chat } from "../chat.js";
import { withRemindersRead } from "../coding-agents.js";
import type { RequestPlaces } from "../wire.js";
import { prepareOffers } from "./offers.js";
import type { Part } from "./part.js";
import { PassageReader } from "./passage-reader.js";
import { asFirstSent, type Sent } from "./sent-memory.js";

/** A place, and what has been sent for it. */
interface Unit {
  readonly part: Part;
  readonly sent: Sent;
  readonly isAssistant?: boolean;
  readonly isOffer?: boolean;
}

/** How long other work may be kept waiting. */
const SLICE_MS = 20;

/**
 * Puts handles into a request. It is read a turn at a time, so a value that is learnt later does not
 * change what was sent before.
 */
export async function protectRequest(
  places: RequestPlaces,
  chat: Chat,
  signal?: AbortSignal,
): Promise<void> {
  const offers = await prepareOffers(chat.conversation, places.offers);
  const turns = turnsOf(unitsOf(places, offers, chat));
  const rest = places.rest.map((part) => unitOf(chat, part, "rest"));
  const reader = new PassageReader(chat);
  let paused = performance.now();
  for (const turn of [...turns, rest]) {
    const unread = turn.filter(({ sent }) => !sent.outcome);
    if (unread.length > 0) await read(unread, chat, reader, turn === turns.at(-1));
    for (const unit of turn) write(unit, reader);
    if (performance.now() - paused < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    paused = performance.now();
  }
}

/** A place in the history is known by itself and all before it. Tools and system text may change under a chat, so each stands alone. */
function unitsOf(places: RequestPlaces, offers: readonly Part[], chat: Chat): Unit[] {
  const units: Unit[] = [
    ...offers.map((part) => ({ ...unitOf(chat, part, "offer"), isOffer: true })),
    ...places.system.map((part) => unitOf(chat, part, "system")),
  ];
  let before = `start ${places.keptHistory ?? ""}`;
  for (const { parts, isAssistant } of withRemindersRead(places.messages)) {
    for (const part of parts) {
      const { sent } = unitOf(chat, part, before);
      units.push({ part, sent, isAssistant });
      before = sent.hash;
    }
  }
  return units;
}

function unitOf({ memory }: Chat, part: Part, after: string): Unit {
  return { part, sent: memory?.placeAfter(after, JSON.stringify(part)) ?? { hash: "" } };
}

/** All that stands between two turns of the assistant is one turn. */
function turnsOf(units: readonly Unit[]): Unit[][] {
  const turns: Unit[][] = [];
  for (const unit of units) {
    const last = turns.at(-1);
    if (last && !last[0]?.isAssistant === !unit.isAssistant) last.push(unit);
    else turns.push([unit]);
  }
  return turns;
}

async function read(units: readonly Unit[], chat: Chat, reader: PassageReader, isNews: boolean) {
  const passages = units.map(({ part, isOffer }) => reader.passageOf(part, !isOffer, isNews));
  const values = (
    await chat.conversation.protectAll(passages.filter((one) => one !== undefined))
  ).values();
  const outcomes = units.map(({ part, sent }, at) => {
    const original = JSON.stringify(part.value);
    const json = passages[at] ? JSON.stringify(values.next().value) : original;
    return { sent, original, json };
  });
  for (const { sent, original, json } of outcomes) {
    // A request beside this one may have sent the same place in the meantime.
    if (sent.outcome) continue;
    const first = chat.notes ? asFirstSent(chat.notes, sent, original, json) : json;
    sent.outcome = first === original ? {} : { value: JSON.parse(first) };
  }
}

function write({ part, sent }: Unit, reader: PassageReader): void {
  const value = sent.outcome?.value;
  if (part.kind === "call") reader.noteCall(part, value ?? part.value);
  if (value !== undefined) part.write(value);
}
