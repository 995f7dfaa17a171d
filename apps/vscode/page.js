// Writes the README for the package, with its picture inside. The editor shows an extension's
// pictures only from the web or from the page itself.
import { readFileSync, writeFileSync } from "node:fs";

const PICTURE = "media/hover.png";
const inline = `data:image/png;base64,${readFileSync(PICTURE, "base64")}`;
writeFileSync("dist/README.md", readFileSync("README.md", "utf8").replace(PICTURE, inline));
