// `node scripts/pnpm.js ARGS` is `pnpm ARGS`, for a machine without pnpm.
import { pnpm } from "./workspace.js";

pnpm([process.argv.slice(2)]);
