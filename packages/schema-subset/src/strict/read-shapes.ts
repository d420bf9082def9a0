import { getOwn, isObject } from "@factgate/path/internal";
import type { JsonSchema } from "../json.js";
import { ANNOTATIONS, isUsable } from "../keywords.js";
import type { Provider } from "../targets/targets.js";
import {
  alternativesOf,
  type Expansion,
  followsRef,
  isOnlyReference,
  MAX_EXPANDED_NODES,
  review,
} from "./alternatives.js";
import type { Notes } from "./notes.js";
import { readForms } from "./read-forms.js";
import type { Form, Reader, Shape, Use } from "./shape.js";
import { createResolver, type Subschema, valuesOf } from "./subschema.js";

const BESIDE_BARE_REF = new Set([...ANNOTATIONS, "$ref", "$schema", "$id", "$defs", "definitions"]);

/** The shape of a schema's root, which leads to all the others. */
export function readShapes(schema: unknown, provider: Provider | undefined, notes: Notes): Use {
  const expansion: Expansion = {
    resolve: createResolver(schema),
    notes,
    ignoresRefSiblings: /draft-0\d/.test(String(getOwn(schema, "$schema"))),
    writesMediaOut: provider !== undefined,
    reviewed: new Set(),
    budget: MAX_EXPANDED_NODES,
  };
  const ids = new Map<unknown, number>();
  const idOf = ({ node }: Subschema) => {
    if (!ids.has(node)) ids.set(node, ids.size);
    return ids.get(node);
  };

  // Equal subschemas share one shape, which is what ends a recursion. The map is the work list too.
  const pending = new Map<string, { shape: Shape; subschemas: Subschema[] }>();
  const use: Reader["use"] = (written, path) => {
    const subschemas = written.map((subschema) => throughBareRefs(subschema, expansion));
    const key = [...new Set(subschemas.map(idOf))].join();
    const fresh: Shape = {
      path: subschemas[0]?.path ?? path,
      forms: [],
      about: aboutOf(subschemas),
    };
    const entry = pending.get(key) ?? { shape: fresh, subschemas };
    pending.set(key, entry);
    const references = written.filter((one, index) => one !== subschemas[index]);
    return { shape: entry.shape, about: aboutOf(references) };
  };

  const root = use([{ node: schema, path: "#", depth: 0 }], "#");
  for (const { shape, subschemas } of pending.values()) {
    fill(shape, subschemas, expansion, { notes, provider, use });
  }
  return root;
}

function fill(shape: Shape, subschemas: Subschema[], expansion: Expansion, reader: Reader): void {
  const given = new Set(subschemas);
  const forms = alternativesOf(subschemas, expansion).flatMap((alternative) => {
    const about = aboutOf(alternative.filter((subschema) => !given.has(subschema)));
    return readForms(alternative, shape.path, reader).map((form): Form => ({ ...form, about }));
  });
  const anything = forms.find(({ kind }) => kind === "anything");
  if (anything) reader.notes.changed(shape.path, "A value that may be anything becomes JSON text.");
  const distinct = new Map(
    forms.map((form) => [form.kind === "scalar" ? JSON.stringify(form.schema) : form, form]),
  );
  shape.forms = anything ? [anything] : [...distinct.values()];
}

/** Where a reference that adds no constraint leads, so that all uses of a definition share a shape. */
function throughBareRefs(start: Subschema, expansion: Expansion): Subschema {
  const isBare = ({ node }: Subschema): boolean =>
    isObject(node) &&
    followsRef(node, expansion) &&
    (isOnlyReference(node, expansion) ||
      Object.keys(node).every((keyword) => BESIDE_BARE_REF.has(keyword)));
  const passed = new Set<unknown>();
  let subschema = start;
  while (isBare(subschema) && !passed.has(subschema.node)) {
    passed.add(subschema.node);
    review(subschema, expansion);
    subschema = expansion.resolve(subschema);
  }
  return subschema;
}

function aboutOf(subschemas: readonly Subschema[]): JsonSchema {
  const found = ANNOTATIONS.map((keyword) => [
    keyword,
    valuesOf(subschemas, keyword).find((value) => isUsable(keyword, value)),
  ]);
  return Object.fromEntries(found.filter(([, value]) => value !== undefined));
}
