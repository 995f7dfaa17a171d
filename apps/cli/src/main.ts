#!/usr/bin/env node
import { CommanderError } from "commander";
import { program } from "./program.js";
import { CANNOT_RUN, Failure } from "./terminal/failure.js";
import { warn } from "./terminal/output.js";

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // A closed pipe only means that the reader has seen enough.
    if (error.code === "EPIPE") process.exit();
    if (stream === process.stdout) warn(`Cannot write the result: ${error.message}`);
    process.exit(CANNOT_RUN);
  });
}

const argv = process.argv.length > 2 ? process.argv : [...process.argv, "--help"];
program.parseAsync(argv).catch((error) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : CANNOT_RUN;
  } else {
    warn(error.message);
    process.exitCode = error instanceof Failure ? error.exitCode : CANNOT_RUN;
  }
});
