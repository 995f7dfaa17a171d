// `node scripts/pnpm.js ARGS` is `pnpm ARGS`, for a machine without pnpm.
import { inWorkspace } from "./workspace.js";

inWorkspace(["pnpm", ...process.argv.slice(2)].join(" "));
