import { pointerTo } from "@factgate/path/internal";
import * as z from "zod";

interface Fault {
  readonly keyword: string;
  readonly instancePath: string;
  readonly message?: string;
  readonly params?: unknown;
}

const issue = z.object({
  code: z.string(),
  path: z.array(z.union([z.string(), z.number()])),
  message: z.string(),
});
const unionParams = z.object({ errors: z.array(z.array(issue)) });

/** A union says only "Invalid input". The branch of the value's own type says what is wrong. */
export function withinUnion(fault: Fault): Fault[] {
  const branches = unionParams.safeParse(fault.params).data?.errors ?? [];
  const ofItsType = branches.find((issues) =>
    issues.every(({ code, path }) => code !== "invalid_type" || path.length > 0),
  );
  if (!ofItsType) return [fault];
  const base = fault.instancePath.replace(/^\/$/, "");
  return ofItsType.map(({ code, path, message }) => ({
    keyword: code,
    instancePath: pointerTo(base, ...path),
    message,
  }));
}
