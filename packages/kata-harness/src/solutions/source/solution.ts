// A call of someone's source code, as a Solution.

import { keepsState } from "../../calls/call.js";
import { printTest } from "../../calls/print.js";
import type { Finding } from "../../diagnosis/finding.js";
import { NOT_TEXT } from "../../diagnosis/rules.js";
import { type Answer, got, UNASKED } from "../../games/answer.js";
import { gameOf } from "../../games/cells.js";
import { asText, type Question, type Spelling } from "../../games/spellings.js";
import type { Reply } from "../../languages/protocol.js";
import type { Source } from "../../languages/source.js";
import type { Clock } from "../../process/clock.js";
import type { Project } from "../../search/code.js";
import { isNotOfScoring } from "../../search/doubts/arguments.js";
import { fullSheetFor } from "../../search/doubts/full-sheet.js";
import { otherWayIn } from "../../search/doubts/other-ways.js";
import { unusedStandIn } from "../../search/doubts/stand-ins.js";
import { mayWantAnotherTenth } from "../../search/doubts/steps.js";
import type { Fitted } from "../../search/entry.js";
import { foreignLine } from "../../search/notation.js";
import { testsOf } from "../../search/tested.js";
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

  async function doubt({ answer, cells }: Finding, clock: Clock): Promise<string | undefined> {
    if (isNotOfScoring(answer, pick))
      return `It stops for a reason that is not its scoring: ${got(answer)}`;
    const trials = new Trials(clock);
    const other = await unusedStandIn(pick, project, trials);
    if (other) return `It may want some of the game in its class ${other}, which was never made.`;
    const way = wishes.roll === undefined && (await otherWayIn(pick, trials));
    if (way) return `It may want some of the game given to ${way}, and not to ${pick.way.name}.`;
    if (wishes.spelling !== undefined) return undefined;
    const sheet = await fullSheetFor(pick, trials);
    if (sheet)
      return `It may want a 0 in each box that a game leaves empty, as in ${asText(sheet)}.`;
    const isLate = gameOf(cells)
      .frames.slice(-2)
      .some(({ kind }) => kind !== "open");
    if (isLate && mayWantAnotherTenth(pick, project)) {
      return "It fails only in the last frames, and may want the tenth in a way of its own.";
    }
    const askLine = async (input: string): Promise<Answer> =>
      (await ask(pick, [{ spelling, input }], { clock, deaths: 1 }))[0] as Answer;
    const line =
      spelling.type === "text" &&
      (await foreignLine(testsOf(pick, project), project.sources, spelling, askLine));
    return line
      ? `It seems to have a notation of its own. The project writes ${line}, and it fails in the nearest spelling. --spelling ${spelling.name} holds it to that.`
      : undefined;
  }

  function testFor(finding: Finding, { write }: Spelling): string | undefined {
    const { rule, cells, expected, earlier, game } = finding;
    // What goes wrong only among other games needs one of them to show it.
    if (expected === null || (rule !== NOT_TEXT && !game && !earlier)) return undefined;
    const title = untakenIn(project.tests, rule.title);
    const example = {
      title,
      input: write(cells),
      total: expected,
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
    doubt: (finding, clock) =>
      doubt(finding, clock).then((reason) => reason && notJudged(reason, finding.answer)),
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
  { code, call }: Fitted,
  questions: readonly Question[],
  limits: Limits,
): Promise<Answer[]> {
  const isAlone = keepsState(call);
  const errands = questions.map(({ input }, at) => ({
    want: "score" as const,
    input,
    afresh: at === 0 || isAlone,
  }));
  const givesText = call.steps.at(-1)?.member.returns === "text";
  const isByBall =
    call.steps.some(({ each }) => each) &&
    ["[int]", "[char]"].includes(questions[0]?.spelling.type ?? "");

  function answerIn({ answer, isOurFault }: Reply): Answer {
    if (isOurFault)
      throw new Error(
        `This is a fault in tenpin-kata's call, and not in the solution: ${got(answer)}`,
      );
    if (answer.kind === "exception" && !isByBall) return { ...answer, ball: 0 };
    // One that is declared to give its score as text means to.
    const digits = givesText && answer.kind === "other" && /^"(\d+)"$/.exec(answer.text)?.[1];
    return digits ? { kind: "number", value: Number(digits) } : answer;
  }

  const answers: Answer[] = [];
  while (answers.length < errands.length && !shouldStop(answers, questions, limits))
    answers.push(
      ...(await code.runner.carryOut(call, errands.slice(answers.length), limits.clock)).map(
        answerIn,
      ),
    );
  return errands.map((_, at) => answers[at] ?? UNASKED);
}
