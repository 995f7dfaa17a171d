// A language tells what a failure comes of by a table of signs.

/** A cause, and how it shows in a failure. Where that says too little, it must show in the source too. */
export type Sign<Cause> = readonly [cause: Cause, failure: RegExp, code?: RegExp];

/** The first row that fits names the cause. */
export function sorted<Cause extends string>(
  ...rows: readonly Sign<Cause>[]
): (failure: string, code: string) => Cause | undefined {
  return (failure, code) =>
    rows.find(
      ([, inFailure, inCode]) => inFailure.test(failure) && (inCode?.test(code) ?? true),
    )?.[0];
}
