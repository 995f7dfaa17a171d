export const WRONG_INPUT = 1;
export const CANNOT_RUN = 2;

/** Ends a command, with a message for the user and no stack trace. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode: number = CANNOT_RUN,
  ) {
    super(message);
  }
}
