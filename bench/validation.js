import { checkSchema, compileValidator } from "@factgate/schema-subset";
import { Ajv } from "ajv";
import { assertAgree, printGoal, printTimes, race } from "./race.js";

const closed = (properties) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});
const scene = closed({
  title: { type: "string", maxLength: 80 },
  status: { type: "string", enum: ["succeeded", "failed"] },
  seconds: { type: "number", minimum: 0 },
  clip: closed({
    url: { type: "string", pattern: "^https://" },
    width: { type: ["integer", "null"] },
  }),
});
let count = 0;
/** Never the same twice, so that no cache helps. */
const newSchema = () =>
  closed({
    title: { type: "string", description: `${count++}` },
    scenes: { type: "array", items: scene },
  });

const scenes = Array.from({ length: 20 }, (_, index) => ({
  title: `Scene ${index}`,
  status: "succeeded",
  seconds: 1.5,
  clip: { url: `https://media.example.com/${index}.mp4`, width: index % 2 ? 1280 : null },
}));
const valid = JSON.parse(JSON.stringify({ title: "Film", scenes }));
const samples = [
  valid,
  { ...valid, extra: 1 },
  { title: "Film", scenes: [{ ...scenes[0], seconds: -1 }] },
];

// One instance, as Ajv advises. It checks a schema as it compiles it.
const ajv = new Ajv({ allowUnionTypes: true });
const fresh = {
  factgate(value) {
    const schema = newSchema();
    return checkSchema(schema).length === 0 && compileValidator(schema)(value).length === 0;
  },
  Ajv(value) {
    const schema = newSchema();
    const isValid = ajv.compile(schema)(value);
    ajv.removeSchema(schema);
    return isValid;
  },
};
await assertAgree(fresh, samples);
const first = await race(fresh, [valid]);
printTimes("A new schema: check, compile and validate once", first);
printGoal("times faster than Ajv", first.Ajv / first.factgate, { atLeast: 4 });

const validate = compileValidator(newSchema());
const compiled = {
  factgate: (value) => validate(value).length === 0,
  Ajv: ajv.compile(newSchema()),
};
await assertAgree(compiled, samples);
const later = await race(compiled, Array(100).fill(valid));
printTimes("Validation with a compiled schema", later);
printGoal("times faster than Ajv", later.Ajv / later.factgate, { atLeast: 1 });
