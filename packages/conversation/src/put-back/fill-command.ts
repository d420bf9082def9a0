import { foldersOf, onlyFileWrittenBy, writesItsText } from "../files/commands.js";
import { readPatch } from "../files/patch.js";
import { resolvePath } from "../files/path.js";
import { type Command, endOfHeredoc, type Heredoc, readScript } from "../files/shell.js";
import { ESCAPES } from "./escapes.js";
import {
  type Filling,
  fill,
  filled,
  fillParts,
  fillText,
  masked,
  type Passage,
  type Slot,
  type Surroundings,
} from "./fill.js";
import { fillPatch } from "./fill-patch.js";
import { scannerByEnding } from "./language.js";
import { scanShell } from "./scan-shell.js";
import { around } from "./scanner.js";

const COPIES_INPUT = new Set(["cat", "tee", "apply_patch"]);
const IN_HEREDOC =
  "This value cannot stand in this heredoc. Use << with another delimiter, or a tool that writes files.";

/** Fills a shell command, and finds the file into which it only writes. */
export function fillCommand(passage: Passage, surroundings: Surroundings): Filling[] {
  const script = readScript(passage.text);
  const escapeAt = scanShell(masked(passage));
  const folders = foldersOf(script.commands, surroundings.folder);
  const written = onlyFileWrittenBy(script, surroundings.folder);
  const target = written && resolvePath("", surroundings.realPath(written));
  const writers = new Set(script.commands.filter(writesItsText));
  const fileOf = (command?: Command) => (command && writers.has(command) ? target : undefined);

  // What is piped to another program may be run by it.
  const keepsText = script.commands.every(({ pipesTo }) => !pipesTo || copiesInput(pipesTo));
  const isText = ({ isQuoted, command }: Heredoc) => keepsText && isQuoted && copiesInput(command);

  function fillHeredoc(body: Passage, { command }: Heredoc): Filling[] {
    const isApplied = (command.pipesTo ?? command).words[0] === "apply_patch";
    const patch = isApplied ? readPatch(body.text) : undefined;
    if (patch) {
      const folder = surroundings.realPath(folders.get(command) ?? "");
      const fillings = fillPatch(body, patch, { ...surroundings, folder });
      const isFollowed = script.isLiteral && folders.has(command);
      return isFollowed ? fillings : fillings.map((one) => ({ ...one, file: undefined }));
    }
    const file = fileOf(command);
    const scanner = scannerByEnding(file ?? command.outputs[0]) ?? (() => () => ESCAPES.none);
    return fillText(body, scanner, file, surroundings);
  }

  function fillWord(slot: Slot): Filling {
    const holder = around(script.words, slot) ?? around(script.heredocs, slot);
    return fill(slot.handle, escapeAt(slot), fileOf(holder?.command), surroundings);
  }

  return fillParts(
    passage,
    script.heredocs,
    (body, heredoc) => {
      const fillings = isText(heredoc)
        ? fillHeredoc(body, heredoc)
        : body.slots.map((slot) => fillWord(movedBy(slot, heredoc.start)));
      return keptInside(heredoc, body, fillings);
    },
    fillWord,
  );
}

function copiesInput({ words: [program = ""] }: Command): boolean {
  return COPIES_INPUT.has(program);
}

function movedBy({ start, end, handle }: Slot, offset: number): Slot {
  return { start: start + offset, end: end + offset, handle };
}

/** Refuses values that would end their heredoc, or that the shell would change. */
function keptInside(heredoc: Heredoc, body: Passage, fillings: Filling[]): Filling[] {
  const whole = filled(body, fillings);
  const endsEarly = endOfHeredoc(whole, 0, heredoc).end < whole.length;
  return fillings.map((filling) => {
    const { text } = filling;
    if (text === undefined) return filling;
    const losesTabs = heredoc.stripsTabs && /^\t/m.test(text);
    const isKept = !endsEarly && !losesTabs && ESCAPES.heredoc.write(text, text) !== undefined;
    return isKept ? filling : { ...filling, text: undefined, advice: IN_HEREDOC };
  });
}
