import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const PACKAGES = fileURLToPath(new URL("../../packages", import.meta.url));
const DOC_COMMENT = /^( *)\/\*\*[\s\S]*?\*\/\s*\n/gm;
/** The bundler tells two declarations of one name apart by `$1`, in the order that it met them. */
const BUNDLER_SUFFIX = /(?<=\w)\$\d+\b/g;

export interface Entry {
  /** As a user imports it. */
  readonly specifier: string;
  readonly file: string;
}

/** Each subpath of each package that has types and is a promise. */
export function publicEntries(): Entry[] {
  return ["..", ...readdirSync(PACKAGES)].flatMap((folder) => {
    const manifest = readFileSync(join(PACKAGES, folder, "package.json"), "utf8");
    const { name, exports } = JSON.parse(manifest);
    return Object.keys(exports)
      .filter((subpath) => exports[subpath].types && !subpath.startsWith("./internal"))
      .map((subpath) => ({
        specifier: name + subpath.slice(1),
        file: join(PACKAGES, folder, exports[subpath].types),
      }));
  });
}

/** Reads declaration files, and says what each of them offers. */
export function readDeclarations(files: readonly string[]) {
  const missing = files.find((file) => !existsSync(file));
  if (missing) throw new Error(`There is no ${missing}. Run pnpm build.`);
  const program = ts.createProgram(files, {
    module: ts.ModuleKind.NodeNext,
    noLib: true,
    types: [],
  });
  const checker = program.getTypeChecker();

  function exportsOf(file: string): ts.Symbol[] {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`${file} is not a module.`);
    return checker.getExportsOfModule(module);
  }

  return {
    /** The exported names, then each declaration that they reach, in order of name. */
    describe(file: string): string {
      const exported = exportsOf(file);
      const names = exported.map(({ name }) => `  ${name},\n`).sort();
      return [`export {\n${names.join("")}};\n`, ...describeReached(exported, checker)].join("\n");
    },
  };
}

function describeReached(exported: readonly ts.Symbol[], checker: ts.TypeChecker): string[] {
  const texts = new Set<string>();
  // The set grows while it is walked.
  const reached = new Set(exported);
  for (const symbol of reached) {
    const imported = publicImportOf(symbol, checker);
    const statements = imported ? [] : statementsOf(targetOf(symbol, checker));
    // Overloads stay together, since their order matters.
    texts.add(imported ?? statements.map(print).join(""));
    for (const used of statements.flatMap((one) => symbolsIn(one, checker))) reached.add(used);
  }
  texts.delete("");
  return [...texts].sort((a, b) => (sortKeyOf(a) < sortKeyOf(b) ? -1 : 1));
}

/** Imports come first, as they declare no name. */
function sortKeyOf(text: string): string {
  const name = /\b(?:class|const|function|interface|type) (\w+)/.exec(text)?.[1] ?? "";
  return `${name} ${text}`;
}

function targetOf(symbol: ts.Symbol, checker: ts.TypeChecker): ts.Symbol {
  return isAlias(symbol) ? checker.getAliasedSymbol(symbol) : symbol;
}

function isAlias(symbol: ts.Symbol): boolean {
  return (symbol.flags & ts.SymbolFlags.Alias) !== 0;
}

/** What another package promises is only named. Chunks and `/internal` are followed. */
function publicImportOf(symbol: ts.Symbol, checker: ts.TypeChecker): string | undefined {
  if (!isAlias(symbol)) return undefined;
  const [declaration] = symbol.declarations ?? [];
  const statement =
    ts.findAncestor(declaration, ts.isImportDeclaration) ??
    ts.findAncestor(declaration, ts.isExportDeclaration);
  const from = statement?.moduleSpecifier?.getText().slice(1, -1);
  if (declaration && from && !/^\.|^@factgate\/.*\/internal/.test(from)) {
    const name = declaration
      .getText()
      .replace(BUNDLER_SUFFIX, "")
      .replace(/^(\w+) as \1$/, "$1");
    return `import ${ts.isNamespaceImport(declaration) ? name : `{ ${name} }`} from "${from}";\n`;
  }
  const next = checker.getImmediateAliasedSymbol(symbol);
  return next && publicImportOf(next, checker);
}

/** The top-level statements that declare a symbol: none for a member or a parameter. */
function statementsOf(symbol: ts.Symbol): ts.Node[] {
  return (symbol.declarations ?? [])
    .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
    .filter((node) => node.parent && ts.isSourceFile(node.parent));
}

function symbolsIn(node: ts.Node, checker: ts.TypeChecker): ts.Symbol[] {
  // Of `z.ZodType`, only `z` is ours to name.
  if (ts.isQualifiedName(node)) return symbolsIn(node.left, checker);
  if (!ts.isIdentifier(node))
    return node.getChildren().flatMap((one) => (ts.isJSDoc(one) ? [] : symbolsIn(one, checker)));
  const symbol = checker.getSymbolAtLocation(node);
  return symbol ? [symbol] : [];
}

function print(statement: ts.Node): string {
  const text = statement
    .getSourceFile()
    .text.slice(statement.getStart(undefined, true), statement.end)
    .replace(DOC_COMMENT, (comment, indent) =>
      comment.includes("@deprecated") ? `${indent}/** @deprecated */\n` : "",
    );
  return `${text.replace(BUNDLER_SUFFIX, "")}\n`;
}
