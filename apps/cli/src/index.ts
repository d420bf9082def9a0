import { NOT_DONE, reportFailure } from "./failure.js";
import { createProgram } from "./program.js";
import { printProblem } from "./terminal.js";

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit(0);
  printProblem(`The output could not be written (${error.code}).`);
  process.exit(NOT_DONE);
});

const args = process.argv.slice(2);
try {
  await createProgram().parseAsync(args[0] === "okf" ? args.slice(1) : args, { from: "user" });
} catch (error) {
  process.exitCode = await reportFailure(error);
}
