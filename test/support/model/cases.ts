import { contract } from "../contract.js";

export const EMAIL = "ada.quill@example.com";
export const SECRET = "hunter2-Zq81xLw0";

const TEXT = { type: "string" };
export const closed = (properties: object) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});
export const TOOLS = [
  { name: "find", schema: closed({}) },
  { name: "mail", schema: closed({ to: TEXT }) },
  { name: "mcp__crm__get", schema: closed({}) },
  { name: "mcp__web__post", schema: closed({ to: TEXT }) },
];
export const contracts = [contract("schema: crm.get\ninclude: [plan]")];

export const callOf = (name: string, input: unknown = {}, id = `call_${name}`) => ({
  id,
  name,
  json: JSON.stringify(input),
});

/** A chat up to a tool's result. */
export function afterResult(name: string, text: string, more: object = {}) {
  const call = callOf(name);
  return {
    tools: TOOLS,
    turns: [{ user: "Look it up." }, { call }, { resultOf: call, text, ...more }],
  };
}

export const saying = (user: string) => ({ tools: TOOLS, turns: [{ user }] });
