// An ordinary agent, which knows nothing of factgate. It prints a line of JSON for each call.
import { readFileSync, writeFileSync } from "node:fs";
import OpenAI from "openai";

const TOOLS = {
  read_file: {
    fields: ["path"],
    run: ({ path }) => readFileSync(path, "utf8"),
  },
  write_file: {
    fields: ["path", "content"],
    run({ path, content }) {
      writeFileSync(path, content);
      return "Saved.";
    },
  },
  leave_note: {
    fields: ["to", "content"],
    run({ to, content }) {
      writeFileSync("note.txt", `To: ${to}\n\n${content}\n`);
      return `Left for ${to}.`;
    },
  },
};

const tools = Object.entries(TOOLS).map(([name, { fields }]) => {
  const properties = Object.fromEntries(fields.map((field) => [field, { type: "string" }]));
  return { type: "function", function: { name, parameters: { type: "object", properties } } };
});

const openai = new OpenAI();
const messages = [{ role: "user", content: process.argv[2] }];

while (true) {
  const { choices } = await openai.chat.completions.create({ model: "any", messages, tools });
  const { message } = choices[0];
  messages.push(message);
  if (!message.tool_calls) break;

  for (const { id, function: call } of message.tool_calls) {
    const args = JSON.parse(call.arguments);
    const result = TOOLS[call.name].run(args);
    messages.push({ role: "tool", tool_call_id: id, content: result });
    console.log(JSON.stringify({ name: call.name, args, result }));
  }
}
console.log(JSON.stringify({ answer: messages.at(-1).content }));
