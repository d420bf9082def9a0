// What the playground's first view sends and gets.
import type { HiddenSpan } from "@factgate/conversation";
import * as z from "zod";

export const scanRequest = z.strictObject({ text: z.string(), policy: z.string() });

export interface ScanAnswer {
  /** What a model would see. */
  readonly text: string;
  /** The first of the `count` places that are hidden. */
  readonly spans: readonly HiddenSpan[];
  readonly count: number;
  /** Whether binary data was taken out first. The spans are then places in what was left. */
  readonly hadBinary: boolean;
}
