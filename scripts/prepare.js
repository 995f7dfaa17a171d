// npm runs this when it installs the repository from a git URL, which is the moment to build the
// commands. pnpm runs it on every install, including the one that this script starts.
import { pnpm } from "./workspace.js";

if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  pnpm([["turbo", "run", "build"]], { quiet: true });
}
