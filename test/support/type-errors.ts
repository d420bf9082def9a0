import { join } from "node:path";
import ts from "typescript";

const OPTIONS = {
  strict: true,
  skipLibCheck: true,
  module: ts.ModuleKind.NodeNext,
  lib: ["lib.es2023.d.ts"],
  types: ["node"],
};

/**
 * What the compiler says of `source`, were it a file in `folder`. Test files are not type-checked,
 * so an `expectTypeOf` can fail only in here.
 */
export function typeErrorsOf(source: string, folder: string): string {
  const file = join(folder, "program.ts");
  const host = ts.createCompilerHost(OPTIONS);
  host.readFile = (name) => (name === file ? source : ts.sys.readFile(name));
  const problems = ts.getPreEmitDiagnostics(ts.createProgram([file], OPTIONS, host));
  return ts.formatDiagnostics(problems, host);
}
