import type { CompactOptions } from "@factgate/compact";
import { reportPath } from "@factgate/compact/internal";
import type { Path } from "@factgate/path";
import { parseRowPath, type RowPath, type Skips } from "@factgate/path/internal";
import type { Include, Named, ValueType } from "./contract.js";
import { createRenderer, type Renderer } from "./render.js";
import { skipsOf } from "./skips.js";
import { createTaker, type Taker } from "./taker.js";

export interface FieldPlan extends Named {
  /** Its place in the facts, as a report writes it. */
  readonly reportAt: string;
  readonly field: Include;
  /** Its first source as written, by which drift names it. */
  readonly written: string;
  /** None for the fact that holds a row's key. */
  readonly sources: readonly RowPath[];
  readonly skips: Skips | undefined;
  /** Whether `null` counts as no value, as it does among a list of sources. */
  readonly skipsNull: boolean;
  readonly isRequired: boolean;
  readonly type: ValueType | undefined;
  readonly taker: Taker;
  /** `taker`, with these limits in place of the field's own. */
  readonly takerWithin: (limits: CompactOptions) => Taker;
  readonly render: Renderer | undefined;
}

/** `outer` is the place of the object that holds the fact. `masks` is the contract's `mask`. */
export function planField(
  field: Include,
  outer: Path,
  masks: boolean,
  hidden: readonly string[] = [],
): FieldPlan {
  const at: Path = [...outer, { kind: "key", key: field.key }];
  const written = [field.source].flat();
  const sources = written.map(parseRowPath);
  const exclude = [...(field.exclude ?? []), ...hidden];
  const takerWithin = (limits: CompactOptions) =>
    createTaker(field, at, { ...limits, exclude, ...(masks && { mask: true }) });
  return {
    key: field.key,
    label: field.label,
    reportAt: reportPath(at),
    field,
    written: written[0] ?? "$",
    sources,
    skips: skipsOf(
      sources.map(({ path }) => path),
      masks,
    ),
    skipsNull: Array.isArray(field.source),
    isRequired: field.required === true,
    type: field.type,
    taker: takerWithin({}),
    takerWithin,
    render: createRenderer(field),
  };
}

export function planKey(names: Named, outer: Path, masks: boolean): FieldPlan {
  return planField({ ...names, source: [] }, outer, masks);
}
