// What is particular to Claude Code and Codex.
import { isObject } from "@factgate/path/internal";
import type { Json } from "./json.js";
import { type Message, type Part, parsedOrNot } from "./request/part.js";

const USER_AGENT = /^(?:claude-cli|claude-code|codex)/i;
const SYSTEM_TEXT =
  /^You are (?:Claude Code|Codex|a Claude agent, built on|[^\n]{0,80} in the Codex CLI)/;

export function isCodingAgent(headers: Headers | undefined, system: readonly Part[]): boolean {
  const names = ["user-agent", "originator"].map((name) => headers?.get(name) ?? "");
  return (
    names.some((name) => USER_AGENT.test(name)) ||
    system.some(({ value }) => typeof value === "string" && SYSTEM_TEXT.test(value))
  );
}

/**
 * These agents stop at a sentence, but go on after a call to a tool that they lack. So a refused call
 * becomes one of this tool, with `{ reason, call }` as its arguments.
 */
export const REFUSED_TOOL = "factgate_refused";

/** The model's own call, and why it was refused. */
export function refusalIn(
  name: unknown,
  input: unknown,
): { call: Json; reason: string } | undefined {
  if (name !== REFUSED_TOOL) return undefined;
  const given = typeof input === "string" ? parsedOrNot(input) : input;
  const { call, reason } = isObject(given) ? given : {};
  return isObject(call) && typeof reason === "string" ? { call, reason } : undefined;
}

const REMINDER = "<system-reminder>";
const CALLED = /^<system-reminder>\s*Called the (\w+) tool with the following input: (\{.*\})$/m;
const RESULT = /^(?:<system-reminder>\s*)?Result of calling the \w+ tool:[ \n]?/m;

/** Claude Code sends a file that is named with `@` as two reminders: a read, and its result. No reminder is the user's words. */
export function withRemindersRead(messages: readonly Message[]): Message[] {
  let read: string | undefined;
  let count = 0;
  function reread(part: Part): Part[] {
    const { kind, value, write } = part;
    const isSaid = kind === "user" || kind === "app";
    if (!isSaid || typeof value !== "string" || !value.startsWith(REMINDER)) return [part];
    const parts: Part[] = [];
    const [, name, input] = CALLED.exec(value) ?? [];
    if (name) {
      read = `reminder ${count++}`;
      parts.push({ kind: "call", id: read, name, value: parsedOrNot(input) ?? null, write() {} });
    }
    const result = RESULT.exec(value);
    if (read && result) {
      return [...parts, ...resultIn(value, result.index + result[0].length, read, write)];
    }
    const isOnlyReminder = value.trimEnd().endsWith("</system-reminder>");
    return [...parts, isOnlyReminder ? { kind: "other", value, write } : part];
  }
  return messages.map((message) => ({ ...message, parts: message.parts.flatMap(reread) }));
}

/** The file is read apart from the words before it, which would hide that it starts with a table's header. */
function resultIn(text: string, start: number, id: string, write: Part["write"]): Part[] {
  const closing = text.lastIndexOf("</system-reminder>");
  const end = closing < start ? text.length : closing;
  const pieces = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  const writer = (index: number) => (written: unknown) => {
    pieces[index] = String([written].flat()[0]);
    write(pieces.join(""));
  };
  return [
    { kind: "other", value: pieces[0], write: writer(0) },
    { kind: "result", id, isError: false, value: [pieces[1]], write: writer(1) },
    { kind: "other", value: pieces[2], write: writer(2) },
  ];
}
