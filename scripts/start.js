// `node scripts/start.js FOLDER ARGS` builds the package in FOLDER and runs its command.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { pnpm, root } from "./workspace.js";

const [folder = ""] = process.argv.splice(2, 1);
const { name, bin } = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
const command = join(root, folder, Object.values(bin)[0]);

if (!existsSync(command)) console.error(`Installing and building ${name}, once...`);
pnpm([["turbo", "run", "build", "--filter", name]], { quiet: true });

// npm moved to the repository's root, but the user's paths are relative to where they stood.
process.chdir(process.env.INIT_CWD ?? ".");
await import(pathToFileURL(command).href);
