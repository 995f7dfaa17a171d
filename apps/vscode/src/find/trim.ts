// What stands right beside a game can look like more of it: a bullet, a lane, a date, a score.
import { type Run, separatorOf } from "./run.js";
import { isOneMark } from "./words.js";

const DASH = /^[-–—]$/;

/** The run without its labels. What could be a wrong ball stays, so that it is shown as one. */
export function trim(run: Run): Run {
  const whole = dropTail(run);
  return whole.words.length > 1 && startsWithLabel(whole) ? trim(run.slice(1)) : whole;
}

function dropTail(run: Run): Run {
  return run.words.length > 1 && endsWithRemark(run) ? dropTail(run.slice(0, -1)) : run;
}

function endsWithRemark(run: Run): boolean {
  const rest = run.slice(0, -1);
  const { text } = run.last;
  const gap = run.gaps.at(-1) ?? "";
  const byFrame = !rest.words.every(isOneMark) && !rest.isPinList;
  if (DASH.test(text)) {
    return !run.isFinished && (byFrame || rest.isFinished) && /^\s+[\p{L}\d]/u.test(run.after);
  }
  if (!/^\d+$/.test(text) || gap === "||") return false;
  if (isSetApart(gap, rest, separatorOf)) return true;
  if (run.isFinished) return false;

  const number = Number(text);
  const isTotal = rest.isLegal && number === rest.parsed.game.total;
  if (isSetApart(gap, rest) && (isTotal || rest.isFinished)) return true;
  if (run.isLegal) return false;
  const couldBeTenth =
    rest.isLegal && rest.parsed.game.next?.frame === 10 && rest.words.length === 9;
  return (
    isTotal ||
    (number >= 100 && (number <= 300 || rest.isFinished) && !couldBeTenth) ||
    (number > 10 && rest.isPinList) ||
    (rest.isFinished && /^ \p{L}{2}/u.test(run.after)) ||
    (DASH.test(rest.last.text) && byFrame) ||
    // It follows a whole game's score.
    (rest.words.length > 10 && /^\d{3}$/.test(rest.last.text) && !rest.isLegal)
  );
}

function startsWithLabel(run: Run): boolean {
  const { text } = run.first;
  if (!/^(?:\d+(?:[/-]\d+)?|[-–—]|\(\d\))$/.test(text)) return false;
  const rest = dropTail(run.slice(1));
  const gap = run.gaps[0] ?? "";
  if (isSetApart(gap, rest, separatorOf)) return true;
  if (run.isFinished || run.isPinList) return false;
  if (isSetApart(gap, rest)) return true;
  if (run.isLegal) return false;
  // A bullet or a date. Any other number needs a reason, since it could be a wrong first frame.
  if (DASH.test(text) || text.length > 3) return true;
  const isIntroduced = /(?:\p{L} |#|\| *)$/u.test(run.before);
  return rest.isFinished ? text.length !== 2 || isIntroduced : text.length === 1 && isIntroduced;
}

/** Whether a gap is unlike all those within a run: to the letter, or by some measure. */
export function isSetApart(gap: string, run: Run, measure = (text: string) => text): boolean {
  const { gaps } = run;
  return gaps.length > 0 && gaps.every((inner) => measure(inner) !== measure(gap));
}
