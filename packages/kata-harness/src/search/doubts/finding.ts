// Doubts about one finding of the suites: it may come of our call or our spelling, and not of a mistake.
import type { Finding } from "../../diagnosis/finding.js";
import { type Answer, gotAndWhere } from "../../games/answer.js";
import { gameOf } from "../../games/cells.js";
import type { Project } from "../code.js";
import type { Fitted } from "../entry.js";
import { foreignLine, gamesSpelledIn } from "../notation.js";
import { testsOf } from "../tested.js";
import type { Trials } from "../trials.js";
import type { Wishes } from "../wishes.js";
import { isNotOfScoring } from "./arguments.js";
import { parameterThatMatters } from "./beside-frames.js";
import { choresThatMayDraw } from "./chance.js";
import { foreignList } from "./foreign-list.js";
import { markOfFrames } from "./frames.js";
import { fullSheetFor } from "./full-sheet.js";
import { numberThatMends } from "./numbers.js";
import { otherWayIn } from "./other-ways.js";
import { ownFormFor } from "./own-form.js";
import { partedLineFor } from "./signs.js";
import { unusedStandIn } from "./stand-ins.js";
import { mayWantAnotherTenth } from "./tenth.js";

interface Means {
  readonly project: Project;
  readonly wishes: Wishes;
  readonly trials: Trials;
  /** Gives the solution a line as it stands, and reads its answer as the suites do. */
  askLine(line: string): Promise<Answer>;
}

export async function doubtAbout(
  finding: Finding,
  pick: Fitted,
  means: Means,
): Promise<string | undefined> {
  const { project, wishes, trials } = means;
  if (isNotOfScoring(finding.answer, pick))
    return `It stops for a reason that is not its scoring: ${gotAndWhere(finding.answer)}`;
  const chores = await choresThatMayDraw(pick, finding, project, trials);
  if (chores.length > 0)
    return `One game gets different totals, so ${chores.join(" or ")} may bowl balls of its own, at random.`;
  const other = await unusedStandIn(pick, project, trials);
  if (other) return `It may want some of the game in its class ${other}, which was never made.`;
  const way = wishes.roll === undefined && (await otherWayIn(pick, trials));
  if (way) return `It may want some of the game given to ${way}, and not to ${pick.way.name}.`;
  const parameter = await numberThatMends(pick, finding, trials);
  if (parameter !== undefined)
    return `The number for ${parameter} is a guess, and another gets a game right that this one does not.`;
  const ofTheSpelling =
    wishes.spelling === undefined && (await doubtOfTheSpelling(finding, pick, means));
  if (ofTheSpelling) return ofTheSpelling;
  const unfed = await parameterThatMatters(pick, finding, trials);
  return (
    unfed &&
    `It may want to be told something of each frame by ${unfed}, which changes the total of a game that fails.`
  );
}

async function doubtOfTheSpelling(
  finding: Finding,
  pick: Fitted,
  { project, trials, askLine }: Means,
): Promise<string | undefined> {
  const { spelling } = pick.fit;
  const isLate = gameOf(finding.cells)
    .frames.slice(-2)
    .some(({ kind }) => kind !== "open");
  if (isLate && mayWantAnotherTenth(pick, project))
    return "It fails only in the last frames, and may want the tenth in a way of its own.";

  const tests = testsOf(pick, project);
  const files = [...tests, ...project.sources];
  const foreign = await (spelling.type === "text"
    ? foreignLine(tests, project.sources, spelling, askLine)
    : foreignList(pick, files, trials));
  if (foreign)
    return `It seems to have a notation of its own. The project writes ${foreign}, and it fails in the nearest spelling. --spelling ${spelling.name} holds it to that.`;

  const tested = gamesSpelledIn(tests, spelling);
  const mark = tested.length === 0 && (await markOfFrames(pick, project, trials));
  if (mark) return `It may need to be told where its frames end, by ${mark}.`;
  const parted = tested.length === 0 && (await partedLineFor(pick, finding, trials));
  if (parted) return `It seems to have a notation of its own, such as ${parted}.`;
  const sheet = await fullSheetFor(pick, finding, tested, trials);
  if (sheet) return `It may want a miss in each box that a game leaves empty, as in ${sheet}`;
  const form = await ownFormFor(pick, finding, { files, tested }, trials);
  return form && `It seems to want its balls in a form of its own, as in ${form}`;
}
