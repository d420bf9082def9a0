// A llama model in the GGUF format whose weights are all zero. Every token is as likely as any
// other, so whatever it says is the work of the server's grammar alone.

const UINT32 = 4;
const FLOAT32 = 6;
const TEXT = 8;
const LIST = 9;
const WIDTH = 32;

const bytesOf = (array) => Buffer.from(array.buffer);
const int32 = (...values) => bytesOf(Uint32Array.from(values));
const int64 = (...values) => bytesOf(BigUint64Array.from(values, BigInt));
const text = (value) => [int64(Buffer.byteLength(value)), Buffer.from(value)];

const byteTokens = Array.from(
  { length: 256 },
  (_, byte) => `<0x${Buffer.of(byte).toString("hex").toUpperCase()}>`,
);
// The tokenizer writes a space as ▁, which needs a token of its own to be read back as one.
const tokens = ["<unk>", "<s>", "</s>", ...byteTokens, "▁"];
const tokenTypes = [2, 3, 3, ...byteTokens.map(() => 6), 1];

const settings = {
  "general.architecture": [int32(TEXT), text("llama")],
  "llama.context_length": int32(UINT32, 8192),
  "llama.embedding_length": int32(UINT32, WIDTH),
  "llama.feed_forward_length": int32(UINT32, WIDTH),
  "llama.block_count": int32(UINT32, 1),
  "llama.attention.head_count": int32(UINT32, 1),
  "llama.attention.layer_norm_rms_epsilon": [int32(FLOAT32), bytesOf(Float32Array.of(1e-5))],
  "tokenizer.ggml.model": [int32(TEXT), text("llama")],
  "tokenizer.ggml.tokens": [int32(LIST, TEXT), int64(tokens.length), tokens.map(text)],
  "tokenizer.ggml.token_type": [int32(LIST, 5), int64(tokens.length), int32(...tokenTypes)],
};

const matrices = ["attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"];
const tensors = [
  ["token_embd", [WIDTH, tokens.length]],
  ...["output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"].map((name) => [name, [WIDTH]]),
  ...matrices.map((name) => [`blk.0.${name}`, [WIDTH, WIDTH]]),
];

export function blankModel(): Buffer {
  let size = 0;
  const index = tensors.map(([name, shape]) => {
    const entry = [
      text(`${name}.weight`),
      int32(shape.length),
      int64(...shape),
      int32(0),
      int64(size),
    ];
    size += shape.reduce((bytes, length) => bytes * length, 4);
    return entry;
  });
  const described = Object.entries(settings).map(([key, value]) => [text(key), value]);
  const header = [
    Buffer.from("GGUF"),
    int32(3),
    int64(tensors.length, described.length),
    described,
    index,
  ];
  const head = Buffer.concat(header.flat(Infinity));
  return Buffer.concat([head], Math.ceil(head.length / 32) * 32 + size);
}
