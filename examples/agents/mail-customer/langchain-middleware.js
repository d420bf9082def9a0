// Puts a conversation between a LangChain agent and its tools.
import { isCommand, isGraphBubbleUp } from "@langchain/langgraph";
import { createMiddleware, ToolMessage } from "langchain";

export function factgateMiddleware(conversation) {
  return createMiddleware({
    name: "factgate",
    async wrapToolCall(request, handler) {
      const { id, name, args } = request.toolCall;
      const answer = ({ text, view }) => {
        const status = view.error === undefined ? "success" : "error";
        return new ToolMessage({ tool_call_id: id, name, content: text, status });
      };
      const call = await conversation.admit(name, args);
      if (!call.ok) return answer({ text: call.text, view: { error: call.text } });

      const guard = async ({ content, status }) =>
        answer(await call.receive(content, { isError: status === "error" }));
      let result;
      try {
        // The handler applies the tool's own schema, so it sees the address and not the handle.
        const toolCall = { ...request.toolCall, args: call.arguments };
        result = await handler({ ...request, toolCall });
      } catch (error) {
        // An `interrupt()` travels as an exception, and is for the graph.
        if (isGraphBubbleUp(error) || request.runtime.signal?.aborted) throw error;
        return answer(await call.receive(error, { isError: true }));
      }
      if (!isCommand(result)) return guard(result);

      // A command keeps its effect, and the tool's answer inside it is guarded.
      const updates = Array.isArray(result.update)
        ? result.update
        : Object.entries(result.update ?? {});
      const guardOwn = (message) => (message.tool_call_id === id ? guard(message) : message);
      const guarded = updates.map(async ([key, value]) =>
        key === "messages" ? [key, await Promise.all([value].flat().map(guardOwn))] : [key, value],
      );
      result.update = Object.fromEntries(await Promise.all(guarded));
      return result;
    },
  });
}
