import type { Company } from '../library/company';
import type { Listing } from '../library/listing';
import { positionOf } from '../period/period';

/** A company's filings of the same kind as one of them and for earlier periods, newest first. */
export function earlierFilings({ filings }: Company, { kind, period }: Listing): Listing[] {
  // Most amendments are a few pages, against which the whole of a report would count as added.
  const whole = filings.filter(({ amendment, hasStatements }) => hasStatements || !amendment);
  return whole.filter(
    (other) => other.kind === kind && period && other.period && positionOf(other.period) < positionOf(period),
  );
}
