// Chooses how to call some source code, which makes it a Solution.
import { listSpellings, spellingNamed } from "../games/spellings.js";
import type { Clock } from "../process/clock.js";
import { askCall, type Call, describe } from "../solutions/call.js";
import type { Project } from "../solutions/project.js";
import type { Solution } from "../solutions/solution.js";
import { beyondDoubt, explainNoCall } from "./calls/doubt.js";
import { Search } from "./calls/search.js";
import { type Subject, subjectsOf } from "./calls/subjects.js";
import { Trials } from "./calls/trials.js";
import { fitsNames, type Wishes } from "./calls/wishes.js";

export async function sourceSolution(
  path: string,
  project: Project,
  wishes: Wishes,
  clock: Clock,
): Promise<Solution> {
  const trials = new Trials(clock, true);
  const subjects: Subject[] = [];
  for (const code of project.codes) subjects.push(...(await subjectsOf(code, trials)));
  const isNamed = wishes.function !== undefined || wishes.roll !== undefined;
  const isWished = fitsNames(wishes, subjects);
  const isPublic = ({ steps }: Call) => steps.every(({ member }) => member.access !== "private");
  const spelling = wishes.spelling === undefined ? undefined : spellingNamed(wishes.spelling);
  const canSpell = (call: Call) => !spelling || call.spellings.includes(spelling);
  const search = (admit: (call: Call) => Call | false) => new Search(subjects, trials, admit).run();

  async function choose(isVisible: (call: Call) => boolean): Promise<Call | undefined> {
    const admits = (call: Call) => isVisible(call) && isWished(call) && canSpell(call);
    // A call that knows the spelling that was asked for comes before one that is to be held to it.
    const fluent =
      spelling &&
      (await search((call) => admits(call) && { ...call, spellings: [spelling] })).knowing;
    if (fluent) return fluent;
    const found = await search((call) => admits(call) && call);
    return found.knowing ?? beyondDoubt(found, subjects, project, isNamed, trials);
  }

  // A private member is a last resort: it is far more often a helper than the way in.
  const call =
    (await choose(isPublic)) ??
    (await choose((each) => !isPublic(each) && (isNamed || !hasPublicFunctions(subjects))));
  if (!call) {
    const { knowing, tried } = await search((each) => isPublic(each) && each);
    const able = knowing ? [knowing] : tried;
    if (able.some(isWished) && !able.some(canSpell)) {
      const names = listSpellings([...new Set(able.flatMap(({ spellings }) => spellings))]);
      throw new Error(
        `This solution cannot be given games as "${wishes.spelling}". It can take ${names}.`,
      );
    }
    throw new Error(await explainNoCall(path, project, tried, wishes, trials));
  }

  // Naming the others decides nothing, so their trials can do without a fresh load for each.
  const others = await new Search(
    subjects,
    new Trials(clock, false),
    (each) => isPublic(each) && each,
  ).others(call);
  const { name, language } = call.code;
  return {
    identity: {
      called: describe(call),
      file: name,
      language: language.name,
      ...(others.length > 0 && {
        others: others.map(
          (other) => (other.code === call.code ? "" : `${other.code.name}: `) + describe(other),
        ),
      }),
      ...(project.unloaded.length > 0 && { unloaded: project.unloaded }),
    },
    spellings: call.spellings,
    cheap: true,
    ask: (questions, limits) => askCall(call, questions, limits),
  };
}

function hasPublicFunctions(subjects: readonly Subject[]): boolean {
  return subjects.some(({ members }) =>
    members.some(({ kind, access }) => kind === "function" && access !== "private"),
  );
}
