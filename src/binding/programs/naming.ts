import type { Figure } from '../../filing/filing';
import { findDates } from '../../period/dates';
import { stemsOf, synonymsOf } from '../../text/words';

/** What follows these only remarks on a row: "net of allowance of $12", "$0.01 par value". */
const ASIDES = /\([^)]*\)|\b(?:net of|less (?=allowance|accum)|par value).*|[,:;—–-] ?\$.*/gi;
const JOINT = /,|&|\b(?:and|including|includes|plus)\b/i;
const LEAVING_OUT = /\b(?:excluding|exclusive of|except|other than)\b(.*)/i;
/** True of a row whether or not it says so: long-term debt leaves out the current part, and property takes in plant. */
const UNSAID = stemsOf(
  'total net current portion installments maturities amounts due within one year equivalents plant loss gain benefit expense',
);

function wordsIn(text: string): string[] {
  return [...stemsOf(text)].filter((stem) => !UNSAID.has(stem) && !/^\d/.test(stem));
}

/** The same for two labels that differ only in order, amounts, dates, "total" or what is in brackets: no new name. */
export function nameKey(label: string): string {
  const undated = findDates(label).reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), label);
  const stems = [...stemsOf(undated.replace(ASIDES, ' '))];
  return stems
    .filter((stem) => stem !== 'total' && !/^\d/.test(stem))
    .sort()
    .join(' ');
}

/** Whether `label` names what `other` does and something else besides: "Accounts payable and accrued expenses". */
function addsTo(label: string, other: string): boolean {
  const [own = '', others = ''] = [label, other].map((text) => text.replace(ASIDES, ' '));
  const [parts = [], otherParts = []] = [own, others].map((text) =>
    text
      .replace(LEAVING_OUT, '')
      .split(JOINT)
      .map(wordsIn)
      .filter((words) => words.length > 0),
  );
  const isIn = (some: string[][]) => (stem: string) =>
    [stem, ...synonymsOf(stem)].some((each) => some.flat().includes(each));
  if (!parts.flat().some(isIn(otherParts))) return false;
  if (wordsIn(LEAVING_OUT.exec(others)?.[1] ?? '').length > 0 && !LEAVING_OUT.test(own)) return true;
  const namesAll = otherParts.flat().every(isIn(parts));
  if (namesAll && parts.length > otherParts.length) return !parts.flat().every(isIn(otherParts));
  return parts.some((words) => !words.some(isIn(otherParts)) && words.join() !== 'other');
}

/** Says so when a row takes in more or less than the one that it stands in for. It follows that row's name. */
export function breadthDoubt({ label: before }: Figure, { label: now }: Figure): string | undefined {
  const [isWider, isNarrower] = [addsTo(now, before), addsTo(before, now)];
  if (!isWider && !isNarrower) return undefined;
  return `is "${now}" in this filing, which ${isWider && isNarrower ? 'takes in other things' : `looks ${isWider ? 'wider' : 'narrower'}`}`;
}
