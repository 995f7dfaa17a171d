import { UNASKED } from "../games/answer.js";
import type { Driver, Errand } from "../languages/driver.js";
import type { Language, Part } from "../languages/language.js";
import type { Reply } from "../languages/protocol.js";
import { type Limits, shouldStop } from "./solution.js";

/** A source file that loads. */
export interface Code {
  /** Its path, as a report shows it. */
  readonly name: string;
  readonly language: Language;
  readonly part: Part;
  readonly driver: Driver;
}

/** A reply for each errand. A crash or a hang costs only its own. */
export async function askCode(
  { driver, part }: Code,
  errands: readonly Errand[],
  limits: Limits,
): Promise<Reply[]> {
  const replies: Reply[] = [];
  while (
    replies.length < errands.length &&
    !shouldStop(
      replies.map(({ answer }) => answer),
      limits,
    )
  ) {
    replies.push(
      ...(await driver.carryOut(part.target, errands.slice(replies.length), limits.clock)),
    );
  }
  return errands.map((_, index) => replies[index] ?? { members: [], answer: UNASKED });
}
