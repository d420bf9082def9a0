import { stringifyExact } from "@factgate/path/internal";
import type { Answerer } from "../answer/answerer.js";
import { REFUSED_TOOL } from "../coding-agents.js";
import { type Json, objectsIn, textAt } from "../json.js";
import { CALL_FORMS, formOf, nameOfCall } from "./responses-calls.js";

/** Changes each item and text once, so that all its copies in a stream agree. */
export class Items {
  readonly #answerer: Answerer;
  readonly #calls = new Map<unknown, Json>();
  readonly #owed: Json[] = [];
  readonly #texts = new Map<string, string>();

  constructor(answerer: Answerer) {
    this.#answerer = answerer;
  }

  async response(response: Json): Promise<Json> {
    const written = objectsIn(response.output);
    if (written.length === 0) return response;
    const output: Json[] = [];
    for (const item of written) output.push(await this.item(item));
    if (this.#owed.length > 0) this.#answerer.owe(String(response.id), this.#owed);
    const text = textAt(response, "output_text");
    return { ...response, output, ...(text && { output_text: this.text(text) }) };
  }

  async item(item: Json): Promise<Json> {
    if (item.type === "message")
      return { ...item, content: objectsIn(item.content).map((part) => this.part(part)) };
    if (!CALL_FORMS.has(item.type) || item.status === "incomplete") return item;
    const id = item.call_id ?? item.id;
    const given = this.#calls.get(id) ?? (await this.#admitted(item));
    this.#calls.set(id, given);
    return given;
  }

  part(part: Json): Json {
    return part.type === "output_text" ? { ...part, text: this.text(String(part.text)) } : part;
  }

  text(written: string): string {
    return this.#texts.get(written) ?? this.#answerer.reveal(written);
  }

  noteStreamed(written: string, shown: string): void {
    this.#texts.set(written, shown);
  }

  async #admitted(item: Json): Promise<Json> {
    const { key = "", events } = formOf(item) ?? {};
    const { id, status, call_id: callId = id, ...call } = item;
    const asked = {
      id: callId,
      name: nameOfCall(item),
      input: item[key],
      isJsonText: key === "arguments",
    };
    const verdict = await this.#answerer.admit(asked);
    const reason = verdict.refusal;
    if (verdict.refusal === undefined) return { ...item, [key]: verdict.input };
    if (this.#answerer.wantsStandIn && events) {
      const standIn = { name: REFUSED_TOOL, arguments: stringifyExact({ reason, call }) };
      return { type: "function_call", id, status, call_id: callId, ...standIn };
    }
    if (events) this.#owed.push({ type: `${item.type}_output`, call_id: callId, output: reason });
    const content = [{ type: "output_text", text: reason, annotations: [] }];
    return {
      type: "message",
      id: `msg_${String(id ?? callId).replace(/^[a-z]+_/, "")}`,
      status: "completed",
      role: "assistant",
      content,
    };
  }
}
