import type { Conversation, ConversationOptions } from "@factgate/conversation";
import type { DoorOptions } from "@factgate/model";
import { BROKEN_OFF, createDoor, type Json, prompt } from "@factgate/model/internal";
import { isObject } from "@factgate/path/internal";

/** What every version of the AI SDK's language models has. */
interface LanguageModel {
  readonly specificationVersion: "v3" | "v4";
  doGenerate(options: never): PromiseLike<object>;
  doStream(options: never): PromiseLike<{ stream: ReadableStream }>;
}

/**
 * A model of the AI SDK that sees only handles, while your tools, your screen and your history keep
 * real values. Given options, it remembers nothing, and one serves all users.
 *
 * @throws TypeError for a model that is given by its id, or is older than version 3.
 * @example
 * const model = guardModel({ key: process.env.FACTGATE_KEY }, anthropic("claude-sonnet-4-5"));
 */
export function guardModel<Model extends LanguageModel>(
  guard: Conversation | ConversationOptions,
  model: Model,
  options: DoorOptions = {},
): Model {
  if (!["v3", "v4"].includes(model?.specificationVersion)) {
    throw new TypeError(
      "guardModel takes the model object of a provider for AI SDK 6 or 7, not an id.",
    );
  }
  const door = createDoor(guard, options);

  async function enter(given: Json & { abortSignal?: AbortSignal }) {
    const body = copyOf(given);
    const answerer = await door(prompt, body, { signal: given.abortSignal });
    // The copy has the shape of the model's own options.
    return { body: body as never, answerer };
  }

  const guarded: Record<PropertyKey, unknown> = {
    async doGenerate(given: Json) {
      const { body, answerer } = await enter(given);
      return prompt.whole({ ...(await model.doGenerate(body)) }, answerer);
    },
    async doStream(given: Json) {
      const { body, answerer } = await enter(given);
      const result = await model.doStream(body);
      const answer = prompt.stream(answerer);
      const changer = new TransformStream<Json, Json>({
        async transform(part, controller) {
          for (const changed of await answer.take(part)) controller.enqueue(changed);
        },
        flush(controller) {
          if (answer.holdsCall())
            controller.enqueue({ type: "error", error: new Error(BROKEN_OFF) });
        },
      });
      return { ...result, stream: result.stream.pipeThrough(changer) };
    },
  };
  return new Proxy(model, {
    get: (target, key) => (Object.hasOwn(guarded, key) ? guarded[key] : Reflect.get(target, key)),
  });
}

/** The door writes in place. Bytes, URLs and signals are shared, and what is not set is left out. */
function copyOf(options: Json): Json {
  const entries = Object.entries(options).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries.map(([key, value]) => [key, copyValue(value)]));
}

function copyValue(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyValue);
  const isPlain =
    isObject(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value));
  return isPlain ? copyOf(value) : value;
}
