// Chooses how to call some source code, which makes it a Solution.
import { cannotSpell, spellingNamed } from "../games/spellings.js";
import type { Clock } from "../process/clock.js";
import { askCall, type Call, describe } from "../solutions/call.js";
import type { Project } from "../solutions/project.js";
import type { Solution } from "../solutions/solution.js";
import { beyondDoubt, namedCall } from "./calls/doubt.js";
import { explainNoCall } from "./calls/no-call.js";
import { Search } from "./calls/search.js";
import { type Subject, subjectsOf } from "./calls/subjects.js";
import { Trials } from "./calls/trials.js";
import { fitsNames, fitsSpelling, type Wishes } from "./calls/wishes.js";

export async function sourceSolution(
  path: string,
  project: Project,
  wishes: Wishes,
  clock: Clock,
): Promise<Solution> {
  const trials = new Trials(clock, true);
  const subjects: Subject[] = [];
  for (const code of project.codes) subjects.push(...(await subjectsOf(code, trials)));
  const call =
    (await chooseCall(subjects, project, wishes, trials)) ??
    (await giveUp(path, subjects, project, wishes, trials));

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

async function chooseCall(
  subjects: readonly Subject[],
  project: Project,
  wishes: Wishes,
  trials: Trials,
): Promise<Call | undefined> {
  const isNamed = wishes.function !== undefined || wishes.roll !== undefined;
  const isWished = fitsNames(wishes, subjects);
  const search = (admit: (call: Call) => Call | false) => new Search(subjects, trials, admit).run();

  async function among(isVisible: (call: Call) => boolean): Promise<Call | undefined> {
    const admit = (call: Call) =>
      isVisible(call) && isWished(call) && fitsSpelling(wishes, call) && call;
    // A call that knows the spelling that was asked for comes before one that is to be held to it.
    if (wishes.spelling !== undefined) {
      const spellings = [spellingNamed(wishes.spelling)];
      const { knowing } = await search((call) => admit(call) && { ...call, spellings });
      if (knowing) return knowing;
    }
    const found = await search(admit);
    if (found.knowing || isNamed) return found.knowing ?? namedCall(found);
    return project.mayHideScorer ? undefined : beyondDoubt(found, subjects, trials);
  }

  // A private member is a last resort: it is far more often a helper than the way in.
  const mayBePrivate = isNamed || !hasPublicFunctions(subjects);
  return (await among(isPublic)) ?? (mayBePrivate ? among((call) => !isPublic(call)) : undefined);
}

async function giveUp(
  path: string,
  subjects: readonly Subject[],
  project: Project,
  wishes: Wishes,
  trials: Trials,
): Promise<never> {
  const { knowing, tried } = await new Search(
    subjects,
    trials,
    (call) => isPublic(call) && call,
  ).run();
  const able = knowing ? [knowing] : tried;
  if (able.some(fitsNames(wishes, subjects)) && !able.some((call) => fitsSpelling(wishes, call))) {
    throw cannotSpell(
      wishes.spelling,
      able.flatMap(({ spellings }) => spellings),
    );
  }
  throw new Error(await explainNoCall(path, project, tried, wishes, trials));
}

function isPublic({ steps }: Call): boolean {
  return steps.every(({ member }) => member.access !== "private");
}

function hasPublicFunctions(subjects: readonly Subject[]): boolean {
  return subjects.some(({ members }) =>
    members.some(({ kind, access }) => kind === "function" && access !== "private"),
  );
}
