// The flags that name a call.
import { type Call, readStep } from "../../solutions/call.js";
import { ownerOf } from "./names.js";
import type { Subject } from "./subjects.js";

export interface Wishes {
  /** The step that reads the score: `total`, `Game.total`, or any of `Game`'s. */
  readonly function?: string | undefined;
  /** The method that is given each ball. */
  readonly roll?: string | undefined;
  readonly spelling?: string | undefined;
}

/** How `--function` names a call. */
export function labelOf(call: Call): string {
  return [ownerOf(call), readStep(call).member.name].filter(Boolean).join(".");
}

export function fitsNames(wishes: Wishes, subjects: readonly Subject[]): (call: Call) => boolean {
  // A function of that very name comes before a method that shares it.
  const isTopLevel = subjects.some(
    ({ steps, members }) =>
      steps.length === 0 &&
      members.every(({ name, kind }) => name !== wishes.function || kind === "function") &&
      members.some(({ name }) => name === wishes.function),
  );
  return (call) => {
    const owner = ownerOf(call);
    const { name } = readStep(call).member;
    const first = call.steps[0]?.member;
    const names = [
      labelOf(call),
      owner,
      `${first?.name}.${name}`,
      !isTopLevel && name,
      first?.access === "default" && "default",
    ];
    const roller = call.steps.find(({ verb }) => verb === "each")?.member.name;
    return (
      (wishes.function === undefined || names.includes(wishes.function)) &&
      (wishes.roll === undefined ||
        (roller !== undefined && [roller, `${owner}.${roller}`].includes(wishes.roll)))
    );
  };
}

export function fitsSpelling({ spelling }: Wishes, { spellings }: Call): boolean {
  return spelling === undefined || spellings.some(({ name }) => name === spelling);
}
