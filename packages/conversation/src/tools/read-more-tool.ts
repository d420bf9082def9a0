/** The tool through which a model calls `readMore`. */
export const READ_MORE = {
  name: "read_more",
  description:
    "Read more of a list or text that was cut from an earlier result, or search all of it. " +
    "Such a result has a ref under `more`.",
  inputSchema: {
    type: "object" as const,
    properties: {
      ref: { type: "string" as const, description: "A ref from `more` in an earlier result." },
      search: {
        type: "string" as const,
        description: "Give only the rows or passages that hold this text, in any case.",
      },
      from: {
        type: "string" as const,
        enum: ["start", "end"],
        description: 'With "end", read backwards from the end, where a log has its error.',
      },
    },
    required: ["ref"],
    additionalProperties: false,
  },
};
