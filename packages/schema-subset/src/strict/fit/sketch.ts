import { itemsOf } from "../../json.js";
import { createNamer, stemOf } from "../names.js";
import { type Form, type Shape, type Use, usesOf } from "../shape.js";

/** Once a sketch is this long, the types that remain are only named. */
const MAX_LENGTH = 2000;

type Write = (use: Use) => string;

/** A shape's values as they are in the original, in a notation like TypeScript's, for a model. */
export function sketchOf(start: Shape): string {
  const { nameOf, named } = createNamer(typeNameOf);
  const write: Write = (use) => {
    const shape = originalOf(use.shape);
    const isFlat = shape.forms.every((form) => usesOf(form).length === 0);
    return isFlat ? writeForms(shape, write) : nameOf(shape);
  };

  nameOf(start);
  let sketch = "";
  for (const [shape, name] of named) {
    if (sketch.length > MAX_LENGTH) break;
    sketch += `${name} = ${writeForms(shape, write)}; `;
  }
  return sketch.trimEnd();
}

function typeNameOf(shape: Shape): string {
  return stemOf(shape).replace(
    /^./,
    (first) => (/\d/.test(first) ? "T" : "") + first.toUpperCase(),
  );
}

function originalOf(shape: Shape): Shape {
  const [first] = shape.forms;
  return (first?.kind === "anything" && first.standsFor) || shape;
}

function writeForms({ forms }: Shape, write: Write): string {
  return forms.map((form) => writeForm(form, write) + commentOn(form)).join(" | ") || "never";
}

function writeForm(form: Form, write: Write): string {
  switch (form.kind) {
    case "scalar": {
      const values = itemsOf(form.schema.enum).map((value) => JSON.stringify(value));
      return values.join(" | ") || form.schema.type;
    }
    case "list":
      return `Array<${write(form.item)}>`;
    case "tuple": {
      const items = form.fields.map((field) => write(field) + (field.isOptional ? "?" : ""));
      return `[${items.concat(form.rest ? `...${writeForm(form.rest, write)}` : []).join(", ")}]`;
    }
    case "struct": {
      const fields = form.fields.map(
        (field) => `${JSON.stringify(field.name)}${field.isOptional ? "?" : ""}: ${write(field)}`,
      );
      const others = form.entries?.kinds.map(
        (one) => `[key: ${write(one.key)}]: ${write(one.value)}`,
      );
      return `{ ${fields.concat(others ?? []).join(", ")} }`;
    }
    default:
      return "any";
  }
}

function commentOn(form: Form): string {
  const schema = form.kind === "scalar" ? form.schema : undefined;
  const kept = form.kind === "list" ? form.limits : { ...schema, type: undefined, enum: undefined };
  const texts = [kept, ...(form.leftOut ?? [])].map((one) => JSON.stringify(one));
  const said = texts.filter((text) => text !== "{}");
  return said.length > 0 ? ` /* ${said.join(" ")} */` : "";
}
