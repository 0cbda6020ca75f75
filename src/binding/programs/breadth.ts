import type { Figure } from '../../filing/filing';
import { stemsOf, synonymsOf } from '../../text/words';

/** What follows these only remarks on a row: "net of allowance of $12", "$0.01 par value". */
const ASIDES = /\([^)]*\)|\b(?:net of|less (?=allowance|accum)|par value).*|[,:;—–-] ?\$.*/gi;
const JOINT = /,|&|\b(?:and|including|includes|plus)\b/i;
const LEAVING_OUT = /\b(?:excluding|exclusive of|except|other than)\b(.*)/i;
/** Every row of long-term debt leaves out the current part, whether or not it says so. */
const UNSAID = stemsOf('total net current portion installments maturities amounts due within one year equivalents');

function wordsIn(text: string): string[] {
  return [...stemsOf(text)].filter((stem) => !UNSAID.has(stem) && !/^\d/.test(stem));
}

/** Whether `label` names all that `other` does and something else besides: "Accounts payable and accrued expenses". */
function addsTo(label: string, other: string): boolean {
  const [own, others] = [label, other].map((text) => text.replace(ASIDES, ' ')) as [string, string];
  const [ownWords, otherWords] = [own, others].map((text) => wordsIn(text.replace(LEAVING_OUT, ''))) as [
    string[],
    string[],
  ];
  const has = (words: string[]) => (stem: string) => [stem, ...synonymsOf(stem)].some((each) => words.includes(each));
  const leftOut = wordsIn(LEAVING_OUT.exec(others)?.[1] ?? '');
  if (otherWords.length === 0 || !otherWords.every(has(ownWords))) return false;
  if (leftOut.length > 0 && !LEAVING_OUT.test(own)) return true;
  const parts = own.replace(LEAVING_OUT, '').split(JOINT).map(wordsIn);
  return parts.some(
    (words) => words.length > 0 && !words.every(has(otherWords)) && parts.length > others.split(JOINT).length,
  );
}

/** Says so when a row takes in more or less than the one that it stands in for. It follows that row's name. */
export function breadthDoubt({ label: before }: Figure, { label: now }: Figure): string | undefined {
  const breadth = addsTo(now, before) ? 'wider' : addsTo(before, now) ? 'narrower' : undefined;
  return breadth && `is "${now}" in this filing, which looks ${breadth}`;
}
