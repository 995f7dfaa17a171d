import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const read = (path) => readFileSync(join(ROOT, path), "utf8");
export const manifest = (folder) => JSON.parse(read(`${folder}/package.json`));
export const TSC = `"${ROOT}node_modules/.bin/tsc" --strict --noEmit --target es2023 --module nodenext`;

/** An empty project outside the checkout, for one test. `settings` gives more of its environment. */
export function emptyProject(settings = () => ({})) {
  const cwd = mkdtempSync(join(tmpdir(), "project-"));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  const write = (name, text) => {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  };
  write("package.json", '{ "type": "module" }');

  // Nothing that npm or pnpm set up for this checkout may help the project along.
  const isOurs = ([name]) => /^(npm_|pnpm_|INIT_CWD|NODE_PATH)/i.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter((entry) => !isOurs(entry)));
  const paths = process.env.PATH.split(delimiter).filter(
    (path) => !path.startsWith(ROOT) && !path.includes("_npx"),
  );
  env.PATH = [join(cwd, "node_modules/.bin"), ...paths].join(delimiter);
  Object.assign(env, settings(cwd));
  const run = (command) => spawnSync(command, { shell: "bash", cwd, env, encoding: "utf8" });
  return {
    cwd,
    write,
    run,
    /** The output of a command that must succeed. */
    output(command) {
      const { stdout, stderr, status } = run(command);
      if (status !== 0) throw new Error(`${command} exited with ${status}:\n${stdout}${stderr}`);
      return stdout;
    },
  };
}

/** A project in which the built packages and their commands are linked. */
export function linkedProject() {
  const project = emptyProject();
  const link = (from, to) => symlinkSync(join(ROOT, from), join(project.cwd, to));
  for (const folder of ["@tenpin", ".bin"])
    mkdirSync(join(project.cwd, "node_modules", folder), { recursive: true });
  for (const name of ["core", "kata-harness"])
    link(`packages/${name}`, `node_modules/@tenpin/${name}`);
  for (const [name, path] of Object.entries(manifest(".").bin)) {
    const script = `#!/bin/sh\nexec "${process.execPath}" "${join(ROOT, path)}" "$@"\n`;
    writeFileSync(join(project.cwd, "node_modules/.bin", name), script, { mode: 0o755 });
  }
  return { ...project, link };
}
