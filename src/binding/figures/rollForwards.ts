import type { Figure } from '../../filing/filing';
import type { Line } from '../../financials/lines/lines';
import { nameOf } from './rivals';

const CLOSING =
  /^ending\b|\b(?:at|,) (?:the )?(?:(?:period|year|quarter)[ -]end|end of (?:the )?(?:period|year|quarter))\b/i;
const AS_OF_OR_FOR = /\b(?:as of|at) (?:and|or) for\b/i;

/** "Ending reserves" are held at a date, although their column is headed by the months that led up to it. */
export function isClosingRow({ fact, label, parents }: Line, { period, header }: Figure): boolean {
  if (!fact.row || !period?.months) return false;
  const isMixed = [header, parents[0]?.text ?? ''].some((text) => AS_OF_OR_FOR.test(text));
  return isMixed || [label, ...parents.slice(-1)].some(({ text }) => CLOSING.test(text));
}

/** Whether two rows differ only in their dates, as opening and closing balances do, or one table's halves for two years. */
export function isSameRow(one: Line, other: Line): boolean {
  const keyOf = ({ label, header, parents }: Line): string => [label, header, ...parents].map(nameOf).join('|');
  return one.fact.row !== undefined && other.fact.row !== undefined && keyOf(one) === keyOf(other);
}
