// A call of someone's source code, as a Solution.

import { basename } from "node:path";
import { isByBall, keepsState } from "../../calls/call.js";
import { printTest } from "../../calls/print.js";
import type { Finding } from "../../diagnosis/finding.js";
import { NOT_TEXT } from "../../diagnosis/rules.js";
import { type Answer, asNumber, got, placeOf, UNASKED } from "../../games/answer.js";
import type { Question, Spelling } from "../../games/spellings.js";
import { CannotLoad } from "../../languages/driver.js";
import type { Reply } from "../../languages/protocol.js";
import type { Source } from "../../languages/source.js";
import type { Clock } from "../../process/clock.js";
import type { Project } from "../../search/code.js";
import { doubtAbout } from "../../search/doubts/finding.js";
import type { Fitted } from "../../search/entry.js";
import { meansToGiveText } from "../../search/text.js";
import { Trials } from "../../search/trials.js";
import type { Wishes } from "../../search/wishes.js";
import { type Identity, type Limits, type Solution, shouldStop } from "../solution.js";

/** `notJudged` makes a whole message of a doubt about an answer. */
export function sourceSolution(
  pick: Fitted,
  identity: Identity,
  project: Project,
  wishes: Wishes,
  notJudged: (doubt: string, answer: Answer) => string,
): Solution {
  const { spelling } = pick.fit;
  // The doubts of one finding make most of the same trials as those of the next.
  let trials: Trials | undefined;

  async function doubt(finding: Finding, clock: Clock): Promise<string | undefined> {
    const askLine = async (input: string): Promise<Answer> =>
      (await ask(pick, [{ spelling, input }], { clock, deaths: 1 }))[0] as Answer;
    trials ??= new Trials(clock);
    const reason = await doubtAbout(finding, pick, { project, wishes, trials, askLine });
    return reason && notJudged(reason, finding.answer);
  }

  function testFor(finding: Finding, { write }: Spelling): string | undefined {
    const { rule, cells, expected, earlier, game } = finding;
    // What goes wrong only among other games needs one of them to show it.
    if (expected === null || (rule !== NOT_TEXT && !game && !earlier)) return undefined;
    const title = untakenIn(project.tests, rule.title);
    const example = {
      title,
      input: write(cells),
      total: meansToGiveText(pick) ? String(expected) : expected,
      earlier: earlier && write(earlier),
    };
    return printTest(pick.call, example, pick.code.source.language.printer);
  }

  return {
    identity,
    testFor,
    spellingAmong: async (choices) => ({
      spelling: choices.includes(spelling) ? spelling : (choices[0] as Spelling),
    }),
    spellings: pick.spellings,
    cheap: true,
    ask: (questions, limits) => ask(pick, questions, limits),
    askAnew(questions, limits) {
      pick.code.runner.renew();
      return ask(pick, questions, limits);
    },
    doubt,
  };
}

/** One rule may take several tests, and two of one name would clash, or the second hide the first. */
function untakenIn(tests: readonly Source[], title: string): string {
  const letters = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, "");
  const taken = tests.map(({ text }) => letters(text)).join();
  let untaken = title;
  for (let count = 2; taken.includes(letters(untaken)); count++) untaken = `${title} ${count}`;
  return untaken;
}

/** A crash or a hang costs only its own game. */
async function ask(
  pick: Fitted,
  questions: readonly Question[],
  limits: Limits,
): Promise<Answer[]> {
  const { code, call } = pick;
  const isAlone = keepsState(call);
  const errands = questions.map(({ input }, at) => ({
    want: "score" as const,
    input,
    afresh: at === 0 || isAlone,
  }));
  const givesText = meansToGiveText(pick);
  const countsBalls = questions[0] && isByBall(call, questions[0].spelling);

  function answerIn({ answer, isOurFault }: Reply): Answer {
    if (isOurFault)
      throw new Error(
        `This is a fault in tenpin-kata's call, and not in the solution: ${got(answer)}`,
      );
    if (answer.kind === "exception" && !countsBalls) return { ...answer, ball: 0 };
    return givesText ? asNumber(answer) : answer;
  }

  function sayItHadLoaded(error: unknown): never {
    if (!(error instanceof CannotLoad)) throw error;
    const name = basename(code.source.path);
    throw new Error(
      `${name} loads only some of the time, so it was not judged. It gave ${error.message}${placeOf(error.answer)}`,
    );
  }

  const answers: Answer[] = [];
  while (answers.length < errands.length && !shouldStop(answers, questions, limits)) {
    const rest = errands.slice(answers.length);
    const replies = await code.runner.carryOut(call, rest, limits.clock).catch(sayItHadLoaded);
    answers.push(...replies.map(answerIn));
  }
  return errands.map((_, at) => answers[at] ?? UNASKED);
}
