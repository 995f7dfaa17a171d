#!/usr/bin/env node
import { CommanderError } from "commander";
import { program } from "./program.js";
import { CANNOT_RUN, Failure } from "./terminal/failure.js";
import { warn, watchOutput } from "./terminal/output.js";

watchOutput();
const argv = process.argv.length > 2 ? process.argv : [...process.argv, "--help"];
program.parseAsync(argv).catch((error) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : CANNOT_RUN;
  } else {
    warn(error.message);
    process.exitCode = error instanceof Failure ? error.exitCode : CANNOT_RUN;
  }
});
