import { asJson, structureIn } from "@factgate/path/internal";
import type { Caveat } from "../caveat.js";
import type { Choosable } from "../choose.js";
import { readA2a } from "./a2a.js";
import { withoutBinary } from "./binary.js";
import { type Part, valuesOf } from "./part.js";
import { isRecordWithContent, isToolResult, unwrapToolResult } from "./tool-result.js";

/** A reply without its envelope. */
export interface Unwrapped {
  readonly parts: readonly Part[];
  /** Only an A2A reply can have several parts, or none. */
  readonly isA2a: boolean;
  /** Those that no part carries. */
  readonly caveats: readonly Caveat[];
}

const TASK_FAILED: readonly Caveat[] = [{ code: "task_failed" }];

/** Takes a value, JSON text, an A2A reply or what an MCP client gives for a call. */
export function unwrap(given: unknown): Unwrapped {
  const reply = withoutBinary(given);
  const value = parsed(reply);
  if (isToolResult(value)) {
    if (!isRecordWithContent(value)) return replyOfPart(unwrapToolResult(value));
    const { readings, text, caveats } = unwrapToolResult(value);
    const inside = readings.map((one) => ({
      ...one,
      caveats: [...caveats, ...(one.caveats ?? [])],
    }));
    const failure = caveats.filter(({ code }) => code === "tool_failed");
    return replyOfPart({
      readings: [{ kind: "data", data: value }, ...inside],
      text,
      caveats: failure,
    });
  }

  const results = readA2a(value);
  if (!results) {
    return replyOfPart({
      readings: [{ kind: "data", data: value }],
      text: textOf(reply),
      caveats: [],
    });
  }
  const parts = results.flatMap(({ data, hasFailed }) =>
    data.map((one) => a2aPart(one, hasFailed)),
  );
  const failedWithoutData = results.some(({ data, hasFailed }) => hasFailed && data.length === 0);
  return { parts, isA2a: true, caveats: failedWithoutData ? TASK_FAILED : [] };
}

export function a2aPart(given: unknown, hasFailed: boolean): Part {
  const data = withoutBinary(given);
  return {
    readings: [{ kind: "data", data: parsed(data) }],
    text: textOf(data),
    caveats: hasFailed ? TASK_FAILED : [],
  };
}

/** A reply that has only this part. */
export function replyOfPart(part: Part): Unwrapped {
  return { parts: [part], isA2a: false, caveats: [] };
}

function parsed(reply: unknown): unknown {
  return structureIn(reply) ?? asJson(reply);
}

function textOf(reply: unknown): string | undefined {
  return typeof reply === "string" ? reply : undefined;
}

/** For a reply that gives one view, whose contract may depend on what it holds. */
export function choosableOf({ parts }: Unwrapped): Choosable {
  const { text, signed } = parts[0] ?? {};
  const projectedBy = signed && "contract" in signed ? signed.contract : undefined;
  return { values: parts.flatMap(valuesOf), text, projectedBy };
}
