import { getOwn, isObject, listAt } from "@factgate/path/internal";
import { type Answer, failure, INVALID_PARAMS, type Message, type ReplyFilter } from "./rpc.js";

const EXTENSION = "io.modelcontextprotocol/tasks";
const IN_META = ["params", "_meta", "io.modelcontextprotocol/clientCapabilities"];
const IN_INITIALIZE = ["params", "capabilities"];
const DECLARATIONS = [IN_META, IN_INITIALIZE].flatMap((capabilities) => [
  [...capabilities, "tasks"],
  [...capabilities, "extensions", EXTENSION],
]);

/** A server that is told of tasks may start one unasked. The same object if it declares none. */
export function withoutTaskSupport(request: Message): Message {
  return DECLARATIONS.reduce(without, request);
}

function without(object: Message, [key = "", ...below]: readonly string[]): Message {
  if (!Object.hasOwn(object, key)) return object;
  const { [key]: value, ...others } = object;
  if (below.length === 0) return others;
  const rest = isObject(value) ? without(value, below) : value;
  return rest === value ? object : { ...object, [key]: rest };
}

/**
 * The tasks that tools without a contract were seen to start. A task does not name its tool, so
 * any other could hold what a contract keeps back.
 */
export class PassingTasks {
  readonly #ids = new Set<unknown>();

  /** Takes the result of a call whose tool passes unfiltered. */
  note(result: unknown): void {
    const id = getOwn(getOwn(result, "task") ?? result, "taskId");
    if (typeof id === "string") this.#ids.add(id);
  }

  /** Refuses a `tasks/…` request, or says what is to be done with its reply. */
  admit({ method, params }: Message): Answer | ReplyFilter {
    if (method === "tasks/list") return (reply) => this.#filterList(reply);
    if (this.#has(params)) return (reply) => reply;
    return failure(INVALID_PARAMS, "No tool without a contract has started this task here.");
  }

  /** Whether a notification of the server's is about any other task. */
  withholds({ method, params }: Message): boolean {
    if (String(method).startsWith("notifications/tasks")) return !this.#has(params);
    const related = getOwn(getOwn(params, "_meta"), "io.modelcontextprotocol/related-task");
    return related !== undefined && !this.#has(related);
  }

  #has(task: unknown): boolean {
    return this.#ids.has(getOwn(task, "taskId"));
  }

  #filterList(reply: Message): Message {
    if (!("result" in reply)) return reply;
    const resultType = getOwn(reply.result, "resultType");
    const nextCursor = getOwn(reply.result, "nextCursor");
    const tasks = listAt(reply.result, "tasks").filter((task) => this.#has(task));
    return { ...reply, result: { resultType, tasks, nextCursor } };
  }
}
