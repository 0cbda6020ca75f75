/** A program that is malformed, or whose arithmetic has no meaning. The message is fit to show. */
export class ProgramError extends Error {
  override name = 'ProgramError';

  /** @param step The step at fault, counted from 0. */
  constructor(
    readonly reason: string,
    readonly step?: number,
  ) {
    super(step === undefined ? reason : `Step ${step + 1}: ${reason}`);
  }
}
