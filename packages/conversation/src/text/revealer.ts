import { JsonRevealer } from "./reveal-json.js";
import { type Revealer, type Revealing, TextRevealer } from "./reveal-text.js";

const MAY_START_JSON = /^[\s[{]{0,200}$/;
const STARTS_JSON = /^(?=[\s[{]{1,200}")\s*[[{]/;

export function isJsonText(text: string): boolean {
  return STARTS_JSON.test(text);
}

/** For prose or for JSON, as the text's start decides. */
export function createRevealer(revealing: Revealing): Revealer {
  let start = "";
  let chosen: Revealer | undefined;
  function choose(): Revealer {
    chosen = isJsonText(start) ? new JsonRevealer(revealing) : new TextRevealer(revealing);
    return chosen;
  }
  return {
    write(chunk) {
      if (chosen) return chosen.write(chunk);
      start += chunk;
      return MAY_START_JSON.test(start) ? "" : choose().write(start);
    },
    end: () => chosen?.end() ?? start,
  };
}

export function revealText(text: string, revealing: Revealing): string {
  if (!text.includes("~")) return text;
  const revealer = createRevealer(revealing);
  return revealer.write(text) + revealer.end();
}

export function createRevealStream(revealing: Revealing): TransformStream<string, string> {
  const revealer = createRevealer(revealing);
  const send = (text: string, controller: TransformStreamDefaultController<string>): void => {
    if (text !== "") controller.enqueue(text);
  };
  return new TransformStream({
    transform: (chunk, controller) => send(revealer.write(chunk), controller),
    flush: (controller) => send(revealer.end(), controller),
  });
}
