// Which files the commands of a script read and write.
import { onlyFile, resolvePath } from "./path.js";
import type { Command, Script, Word } from "./shell.js";

const COMMAND_ARGUMENT = /^(?:(?:shell|bash)_?)?(?:command|cmd|script)(?:s|_?line)?$/i;
const SHELL = /(?:^|\/)(?:ba|da|z|k)?sh$/;
/** These join the words after them, and have a shell read the result. */
const RUNS_ITS_WORDS = /^(?:(?:.*\/bin\/)?(?:ssh|watch)|eval)$/;

const PRINTS_FILES = new Set(["cat", "head", "tail", "nl", "tac", "less", "more", "bat", "sort"]);
/** These take a pattern or a program before their files. */
const FILTERS_FILES = new Set(["grep", "egrep", "rg", "sed", "awk", "jq", "yq"]);
const PRINTS_INPUT = new Set(["echo", "printf", "cat"]);
/** These send nothing anywhere but to their output. */
const HARMLESS = new Set([...PRINTS_INPUT, "cd", "tee", "grep", "head", "tail", "ls", "chmod"]);
const MAX_FOLDER_LENGTH = 1024;
const COUNT = /^\+?\d+$/;
const SED_OPTION = /^(?:-[Er]*[iEr]|-e|--in-place|)$/;
/** One substitution or one added line. Other commands of sed can write elsewhere, or run a program. */
const SED_EDIT =
  /^(?:\d+|\$|\/[^/\\\n]*\/)?(?:s([/|#,@:])(?:(?:(?!\1)[^\\\n]|\\.)*\1){2}[gI\d]*|[aic][ \\].*)$/;

export function isCommandArgument(name: string): boolean {
  return COMMAND_ARGUMENT.test(name);
}

/** The script in a list such as `["bash", "-lc", "…"]`. */
export function scriptIn(list: readonly unknown[]): string | undefined {
  const [shell, option, script] = list;
  const isShell = SHELL.test(String(shell)) && isScriptOption(option);
  return isShell && typeof script === "string" ? script : undefined;
}

export function isScriptOption(word: unknown): boolean {
  return typeof word === "string" && /^-[eilux]*c$/.test(word);
}

/** The words of a script that a second shell reads, by when they have lost their quotes. */
export function wordsRunAgain(text: string, words: readonly Word[]): Set<Word> {
  const spelled = words.map(({ start, end }) => text.slice(start, end));
  const runners = new Set<Command>();
  const found = new Set<Word>();
  for (const [index, word] of words.entries()) {
    const { command } = word;
    const isScript = isScriptOption(spelled[index - 1]) && SHELL.test(spelled[index - 2] ?? "");
    const isPipedToShell = SHELL.test(command.pipesTo?.words[0] ?? "");
    if (isScript || isPipedToShell || runners.has(command)) found.add(word);
    if (RUNS_ITS_WORDS.test(spelled[index] ?? "")) runners.add(command);
  }
  return found;
}

/** Each command with the folder in which it runs, until that is too deep to follow. */
export function foldersOf(commands: readonly Command[], start: string): Map<Command, string> {
  let folder = start;
  const folders = new Map<Command, string>();
  for (const command of commands) {
    const [program, target = "~/"] = command.words;
    if (program === "cd") folder = resolvePath(folder, target);
    if (folder.length > MAX_FOLDER_LENGTH) break;
    folders.set(command, folder);
  }
  return folders;
}

export function filesReadBy(commands: readonly Command[], start: string): string[] {
  return [...foldersOf(commands, start)].flatMap(([command, folder]) =>
    [...command.inputs, ...printedBy(command)].map((path) => resolvePath(folder, path)),
  );
}

/** The file that a script writes, if that is all it does. */
export function onlyFileWrittenBy(script: Script, start: string): string | undefined {
  if (!script.isLiteral || !script.commands.every(isHarmless)) return undefined;
  const folders = foldersOf(script.commands, start);
  if (folders.size < script.commands.length) return undefined;
  const written = [...folders].flatMap(([command, folder]) =>
    writtenBy(command).map((path) => resolvePath(folder, path)),
  );
  return onlyFile(written);
}

/** Whether a command's text goes into a file. */
export function writesItsText(command: Command): boolean {
  const { words, pipesTo } = command;
  const [program = ""] = words;
  if (program === "sed" || program === "tee") return writtenBy(command).length > 0;
  if (!PRINTS_INPUT.has(program)) return false;
  return writtenBy(pipesTo?.words[0] === "tee" ? pipesTo : command).length > 0;
}

function isHarmless(command: Command): boolean {
  const [program] = command.words;
  return program === undefined || HARMLESS.has(program) || editedBy(command) !== undefined;
}

function printedBy(command: Command): string[] {
  const [program = ""] = command.words;
  const operands = operandsOf(command).filter((word) => !COUNT.test(word));
  if (FILTERS_FILES.has(program)) return operands.slice(1);
  return PRINTS_FILES.has(program) ? operands : [];
}

function writtenBy(command: Command): string[] {
  const named = command.words[0] === "tee" ? operandsOf(command) : (editedBy(command) ?? []);
  return [...command.outputs, ...[named].flat()].filter((path) => path !== "/dev/null");
}

/** The file of a plain `sed -i`. */
function editedBy({ words: [program, ...rest] }: Command): string | undefined {
  if (program !== "sed" || !rest.some((word) => /^(?:-[Er]*i|--in-place)$/.test(word)))
    return undefined;
  const others = rest.filter((word) => !SED_OPTION.test(word));
  const file = others.pop();
  const edits = Math.max(1, rest.filter((word) => word === "-e").length);
  return others.length === edits && others.every((edit) => SED_EDIT.test(edit)) ? file : undefined;
}

function operandsOf({ words }: Command): string[] {
  return words.slice(1).filter((word) => word !== "" && !word.startsWith("-"));
}
