/** The fields of both of OpenAI's requests that hold no data, or are read by themselves. */
export const OPENAI_SETTINGS = [
  "model",
  "tools",
  "tool_choice",
  "metadata",
  "client_metadata",
  "prompt_cache_key",
  "prompt_cache_retention",
  "service_tier",
  "stream_options",
  "temperature",
  "top_p",
  "top_logprobs",
  "reasoning",
];
