import { test } from "vitest";
import { needs } from "../packages/kata-harness/test/toolchains.js";
import { commandsIn, expectCommandsToPrint, READMES } from "../test/examples.js";

test.for(
  READMES.flatMap((page) =>
    commandsIn(page)
      .filter(({ toolchain }) => toolchain)
      .map((command) => [command.typed, page, command]),
  ),
)("%s prints what %s shows", ([, page, command], context) => {
  needs(context, command.toolchain);
  expectCommandsToPrint(page, [command]);
});
