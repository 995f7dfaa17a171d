// Writes the README for the package, without its picture. The editor shows only pictures that are
// on the web, and the project has no address there.
import { readFileSync, writeFileSync } from "node:fs";

writeFileSync("dist/README.md", readFileSync("README.md", "utf8").replace(/^<img .*\s+/m, ""));
