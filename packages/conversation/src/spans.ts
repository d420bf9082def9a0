// Only types are imported. Every copy of @opentelemetry/api keeps the app's tracer under one global
// symbol, so a bundler has nothing to resolve, and an app without the package pays nothing.
import type { Attributes, ContextManager, TracerProvider } from "@opentelemetry/api";
import type { ConversationEvent } from "./events.js";

/** A door's own name and attributes for a call's span. They must hold no value. */
export interface SpanDetails {
  /** Default: `execute_tool` and the tool's id. */
  readonly name?: string;
  readonly attributes?: Readonly<Record<string, string>>;
}

export interface CallSpan {
  within<Value>(work: () => Value): Value;
  end(event: ConversationEvent): void;
  /** Ends it without an event. */
  leave(errorType?: string): void;
}

interface Registered {
  readonly trace?: TracerProvider;
  readonly context?: ContextManager;
}

const REGISTERED = Symbol.for("opentelemetry.js.api.1");
const ACTIVE_SPAN = Symbol.for("OpenTelemetry Context Key SPAN");
const STATUS_ERROR = 2;

/** Nothing, unless the app has registered a tracer that works. */
export function startSpan(
  tool: string,
  call: string,
  { name = `execute_tool ${tool}`, attributes }: SpanDetails = {},
): CallSpan | undefined {
  const { trace, context }: Registered = Reflect.get(globalThis, REGISTERED) ?? {};
  const span = quietly(() =>
    trace?.getTracer("factgate").startSpan(name, {
      attributes: {
        "gen_ai.operation.name": "execute_tool",
        "gen_ai.tool.name": tool,
        "gen_ai.tool.call.id": call,
        ...attributes,
      },
    }),
  );
  if (!span) return undefined;

  const end = (errorType: string | undefined, last: Attributes = {}): void =>
    quietly(() => {
      if (!span.isRecording()) return;
      span.setAttributes(last);
      if (errorType) span.setAttribute("error.type", errorType).setStatus({ code: STATUS_ERROR });
      span.end();
    });
  return {
    within: (work) =>
      context ? context.with(context.active().setValue(ACTIVE_SPAN, span), work) : work(),
    end: (event) => end(errorTypeOf(event), attributesOf(event)),
    leave: (errorType) => end(errorType),
  };
}

function errorTypeOf({ outcome, violations }: ConversationEvent): string | undefined {
  return outcome === "error" ? "tool_error" : violations[0]?.rule;
}

function attributesOf(event: ConversationEvent): Attributes {
  return {
    "factgate.outcome": event.outcome,
    ...(event.contract !== null && { "factgate.contract": event.contract }),
    "factgate.chars_in": event.chars_in,
    "factgate.chars_out": event.chars_out,
    "factgate.hidden": event.hidden,
  };
}

/** A fault in the app's tracing must not stop a call. */
function quietly<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
