import { stringifyExact } from "@factgate/path/internal";
import { type Json, objectAt } from "../json.js";
import { listAt, type Part, restOf } from "./part.js";

/** How a wire writes the blocks of a tool's result. */
export interface ResultForm {
  readonly textType: string;
  /** Whether images, sounds and files stay. */
  readonly media: boolean;
}

const MEDIA = /image|audio|video|file|document|media|screenshot/;
const MEDIA_NOTE = "An image, a sound or a file was left out here, since it could not be checked.";

/** A tool's result, which is a text or a list of blocks at `key`. */
export function resultAt(
  holder: Json,
  key: string,
  call: { id: unknown; isError?: unknown },
  form: ResultForm,
): Part[] {
  const content = holder[key];
  if (content === undefined || content === null) return [];
  const head = { kind: "result", id: String(call.id), isError: call.isError === true } as const;
  if (!Array.isArray(content)) {
    const value = [typeof content === "string" ? content : stringifyExact(content)];
    return [
      { ...head, value, write: (written) => Object.assign(holder, { [key]: [written].flat()[0] }) },
    ];
  }

  const blocks = listAt(holder, key);
  const texts = blocks.filter(({ text }) => typeof text === "string");
  const others = blocks.filter((block) => !texts.includes(block));
  const media = others.filter(isMedia);
  const note = { type: form.textType, text: MEDIA_NOTE };
  if (!form.media) holder[key] = blocks.map((block) => (media.includes(block) ? note : block));
  function write(written: unknown): void {
    if (!Array.isArray(written)) holder[key] = [{ type: form.textType, text: written }];
    else for (const [at, block] of texts.entries()) block.text = written[at];
  }
  return [
    { ...head, value: texts.map(({ text }) => text), write },
    ...texts.flatMap((block) => restOf(block, ["text", "providerOptions"])),
    ...others.filter((block) => !media.includes(block)).flatMap((block) => restOf(block)),
  ];
}

/** A document of plain text can be checked. */
function isMedia(block: Json): boolean {
  return MEDIA.test(String(block.type)) && objectAt(block, "source")?.type !== "text";
}
