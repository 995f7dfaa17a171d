// Builds the three tarballs and the .vsix into release/. It publishes nothing.
import { copyFileSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { pnpm, root } from "./workspace.js";

process.chdir(root);
rmSync("release", { recursive: true, force: true });
pnpm([
  // A build empties its dist/, but a cache hit only copies over whatever is there.
  ["turbo", "run", "build", "vsix", "--force"],
  // npm pack would leave the workspace: ranges in.
  ["--filter", "@tenpin/*", "pack", "--pack-destination", "release"],
]);

const { name, version } = JSON.parse(readFileSync("apps/vscode/package.json", "utf8"));
copyFileSync("apps/vscode/tenpin.vsix", `release/${name}-${version}.vsix`);
for (const file of readdirSync("release")) console.log(`release/${file}`);
