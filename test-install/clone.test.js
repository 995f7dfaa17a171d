// The README's commands, on a clone of the last commit, with whichever npm is on the path.
import { expect, test } from "vitest";
import { emptyProject, ROOT, read } from "../test/project.js";
import { expectHarness, expectScorekeeper, ONLINE, SLOW } from "./installed.js";

/** A project with a clone in it, and an empty npm cache. */
function withClone(settings = {}) {
  const project = emptyProject((cwd) => ({
    ...ONLINE,
    npm_config_cache: `${cwd}/cache`,
    ...settings,
  }));
  project.output(`git clone --quiet "${ROOT}" clone`);
  return project;
}

test("the git install gives both commands", { timeout: SLOW }, () => {
  const project = withClone();
  const [command] = read("README.md").match(/^npm install --global .*git\+file.*/m);
  project.output(`cd clone && ${command} --prefix ../global`);
  project.output("mkdir node_modules && ln -s ../global/bin node_modules/.bin");
  expectScorekeeper(project);
  expectHarness(project);
});

test.each(["false", "true"])(
  "npm start and npm run kata work, with ignore-scripts %s",
  { timeout: SLOW },
  (ignore) => {
    const { output } = withClone({ npm_config_ignore_scripts: ignore });
    const run = (script) => `npm run ${script} --silent --prefix clone --`;
    expect(output(`${run("start")} card "X 7/ 9- X -8 8/ -6 X X X81"`)).toContain(
      "Final score: 167",
    );
    // Paths are from where the command is typed.
    expect(output(`${run("start")} add Ann XXXXXXXXXXXX && cut -f 24 bowler.txt`)).toMatch(
      /\n300\n$/,
    );
    expect(output(`${run("kata")} clone/packages/kata-harness/examples/bowling.py`)).toContain(
      "✓ rules",
    );
    expect(output(`node clone/scripts/pnpm.js exec node -p "'a  b'"`)).toMatch(/\na {2}b\n$/);
    expect(output(`echo typed | node clone/scripts/pnpm.js exec cat`)).toMatch(/\ntyped\n$/);
  },
);
