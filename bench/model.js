// What the guard adds to a request, and to the first token of its answer.
import { createConversation } from "@factgate/conversation";
import { guardFetch } from "@factgate/model";
import { figure, median, printGoal } from "./race.js";
import { pullRequest } from "./replies.js";

const URL = "http://127.0.0.1:1/v1/chat/completions";
const RESULT = JSON.stringify(pullRequest);
const TOOLS = Array.from({ length: 12 }, (_, n) => ({
  type: "function",
  function: {
    name: `tool_${n}`,
    description: "Looks a pull request up by its number, and gives all that is known of it.",
    parameters: {
      type: "object",
      properties: { number: { type: "integer" }, to: { type: "string", format: "email" } },
    },
  },
}));
const event = (delta, reason = null) =>
  `data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason: reason }] })}\n\n`;
const STREAM = `${event({ content: "Hello " })}${event({}, "stop")}data: [DONE]\n\n`;
const provider = async () =>
  new Response(STREAM, { headers: { "content-type": "text/event-stream" } });

const ask = (n) => ({
  role: "user",
  content: `I am Tamsin Okafor (tam@example.com). What about number ${n}?`,
});
function lookUp(n) {
  const call = {
    id: `call_${n}`,
    type: "function",
    function: { name: "tool_0", arguments: `{"number":${n}}` },
  };
  return [
    ask(n),
    { role: "assistant", tool_calls: [call] },
    { role: "tool", tool_call_id: call.id, content: RESULT },
  ];
}

async function firstToken(send, body) {
  const started = performance.now();
  const response = await send(URL, { method: "POST", body });
  if (!response.ok) throw new Error(await response.text());
  await response.body.getReader().read();
  return performance.now() - started;
}

/** The medians over further turns of a chat, each of a short answer and a question. */
async function nextTurn(guard, bytes, turns) {
  const guarded = guardFetch(guard, { fetch: provider });
  const messages = Array.from({ length: Math.floor(bytes / RESULT.length) }, (_, n) =>
    lookUp(n),
  ).flat();
  const [added, plain] = [[], []];
  for (let turn = 0; turn <= turns; turn++) {
    messages.push({ role: "assistant", content: `That was number ${turn}.` }, ask(turn));
    const body = JSON.stringify({ model: "m", stream: true, tools: TOOLS, messages });
    const took = (await firstToken(guarded, body)) - (await firstToken(provider, body));
    const started = performance.now();
    JSON.stringify(JSON.parse(body));
    if (turn === 0) continue;
    plain.push(performance.now() - started);
    added.push(took);
  }
  return { added: median(added), plain: median(plain) };
}

console.log("\n## The guard, from a request to its first token\n");
console.log("| Chat | With a conversation, ms | With options, ms |\n|---|---|---|");
let ratio;
for (const [name, bytes, turns] of [
  ["New", 0, 30],
  ["400 kB", 4e5, 15],
  ["4 MB", 4e6, 3],
]) {
  const remembering = await nextTurn(createConversation(), bytes, turns);
  const forgetting = await nextTurn({}, bytes, turns);
  if (bytes === 4e5) ratio = remembering.added / remembering.plain;
  console.log(`| ${name} | ${figure(remembering.added)} | ${figure(forgetting.added)} |`);
}
printGoal("400 kB with a conversation, times parsing and writing it", ratio, { atMost: 5 });
