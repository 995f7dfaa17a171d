// Asks the tools of a language about themselves, and says so if they are missing or too old.
import { CannotStart } from "../process/child.js";
import { run } from "../process/run.js";
import { isEarlier, type Versions } from "./versions.js";

const ASKING_MS = 30_000;
const LONGEST_COMPLAINT = 300;

export interface Toolchain extends Versions {
  readonly oldest: string;
}

export class Unusable extends Error {
  constructor({ name, oldest }: Toolchain, cause: string) {
    super(`${cause} Install ${name} ${oldest} or later, and put it on the PATH.`);
  }
}

/** The match of what a tool is expected to print. If it prints anything else, that is the complaint. */
export async function askTool(
  toolchain: Toolchain,
  argv: readonly string[],
  expected: RegExp,
  { cwd, env }: { cwd?: string; env?: NodeJS.ProcessEnv | undefined } = {},
): Promise<string[]> {
  const job = { cwd, env: { ...process.env, ...env }, withStderr: true, allow: () => ASKING_MS };
  const { output, death } = await run(argv, job).catch((error) => {
    throw error instanceof CannotStart ? new Unusable(toolchain, error.message) : error;
  });
  const match = death ? null : expected.exec(output);
  if (match) return match;
  const said = output.replace(/\s+/g, " ").trim().slice(0, LONGEST_COMPLAINT);
  const cause = said ? `says: ${said.replace(/\.$/, "")}` : `gave ${death?.text ?? "nothing"}`;
  throw new Unusable(toolchain, `${argv[0]} ${cause}.`);
}

export function assertRecent(toolchain: Toolchain, tool: string, version: string): void {
  if (isEarlier(version, toolchain.oldest))
    throw new Unusable(toolchain, `${tool} is version ${version}, which is too old.`);
}
