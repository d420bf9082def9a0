// A scripted model behind OpenAI's Chat Completions, on loopback. It knows only what it is sent.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

function call(name, args) {
  const details = { name, arguments: JSON.stringify(args) };
  return { tool_calls: [{ id: `call_${name}`, type: "function", function: details }] };
}

/** The next turn, given the user's request and the results so far. */
function answerTo([request, file, saved, left]) {
  const [, colleague] = request.match(/tell (.*)\.$/);
  if (!file) return call("read_file", { path: ".env" });
  if (!saved) return call("write_file", { path: ".env", content: file.replace("8080", "9090") });
  if (!left) return call("leave_note", { to: colleague, content: "The port is 9090." });
  return { content: `I told ${colleague}.` };
}

/** `received` gains the last message of each request. */
export async function startProvider() {
  const received = [];
  const server = createServer(async (request, response) => {
    const { messages } = await json(request);
    const texts = messages
      .filter(({ role }) => role === "user" || role === "tool")
      .map(({ content }) => content);
    received.push(texts.at(-1));

    const message = { role: "assistant", ...answerTo(texts) };
    const choice = { index: 0, message, finish_reason: message.tool_calls ? "tool_calls" : "stop" };
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ choices: [choice] }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, received, server };
}
