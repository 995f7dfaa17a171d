// A real VS Code: the packaged extension in code-server, seen through Chromium, all on loopback.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const local = (path) => fileURLToPath(new URL(path, import.meta.url));
const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "window.autoDetectColorScheme": true,
  // The folder is never trusted, so every test runs in Restricted Mode.
  "security.workspace.trust.startupPrompt": "never",
  "security.workspace.trust.banner": "never",
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "editor.hover.above": false,
  "editor.occurrencesHighlight": "off",
  "editor.quickSuggestions": false,
};

function findPrograms() {
  const prefix = process.env.CODE_SERVER_PREFIX ?? join(homedir(), ".cache/tenpin/code-server");
  const entry = join(prefix, "share/code-server/out/node/entry.js");
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const browser = [process.env.CHROMIUM ?? "", ...onPath].find(existsSync);
  if (!existsSync(entry))
    throw new Error(`There is no code-server in ${prefix}. See CONTRIBUTING.md.`);
  if (!browser) throw new Error("There is no chromium on the PATH. See CONTRIBUTING.md.");
  // code-server's own wrapper script would pick the wrong Node.
  return { node: join(prefix, "bin/node"), entry, browser };
}

export async function startEditor(files) {
  const { node, entry, browser: executablePath } = findPrograms();
  const home = mkdtempSync(join(tmpdir(), "editor-"));
  const write = (path, text) => {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), text);
  };
  write("data/User/settings.json", JSON.stringify(SETTINGS));
  write("work/.vscode/settings.json", "{}");
  for (const [name, text] of Object.entries(files)) write(`work/${name}`, text);

  const env = { PATH: process.env.PATH, HOME: home, EXTENSIONS_GALLERY: "{}" };
  const base = [
    entry,
    "--user-data-dir",
    join(home, "data"),
    "--extensions-dir",
    join(home, "extensions"),
  ];
  execFileSync(node, [...base, "--install-extension", local("../tenpin.vsix")], { env });
  const off = ["telemetry", "update-check", "getting-started-override", "proxy"];
  const flags = [
    "--bind-addr",
    "127.0.0.1:0",
    "--auth",
    "none",
    ...off.map((name) => `--disable-${name}`),
  ];
  const browser = await chromium.launch({
    executablePath,
    args: [
      "--disable-background-networking",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
  const server = spawn(node, [...base, ...flags], { env, detached: true });
  const host = await new Promise((resolve, reject) => {
    server.stdout.on("data", (text) => {
      const address = /http:\/\/(127\.0\.0\.1:\d+)/.exec(text);
      if (address) resolve(address[1]);
    });
    server.on("exit", (code) => reject(new Error(`code-server ended with exit code ${code}`)));
  });

  const page = await browser.newPage({
    viewport: { width: 1100, height: 600 },
    deviceScaleFactor: 2,
    colorScheme: "dark",
  });
  // On a busy machine the first load takes minutes. The test runner's own limits end a real stall.
  page.setDefaultTimeout(0);
  const folder = join(home, "work");
  return {
    page,
    open(name) {
      const payload = JSON.stringify([["openFile", `vscode-remote://${host}${folder}/${name}`]]);
      return page.goto(`http://${host}/?${new URLSearchParams({ folder, payload })}`);
    },
    configure: (settings) => write("work/.vscode/settings.json", JSON.stringify(settings)),
    async stop() {
      await browser.close();
      process.kill(-server.pid, "SIGKILL");
      await once(server, "exit");
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
