import type { Figure, Statement } from '../filing/filing';
import type { Term } from '../glossary/term';
import { stemsOf } from '../text/words';
import labelWords from './lines/labelWords.json';

const SPENT = stemsOf(labelWords.spent);
const SIGNED = stemsOf(labelWords.signed);

const OWED = /Payable|Liabilities(?!And)|Debt(?!Sec)|Borrowings/;

/** A British balance sheet takes what is owed from its assets, and so prints it in brackets. */
export function isOwedInBrackets({ value }: Figure, printedIn?: Statement, term?: Term): boolean {
  const { statement, concepts: [concept = ''] = [] } = term?.lineItem ?? {};
  return value < 0 && printedIn === 'balance' && statement === 'balance' && OWED.test(concept);
}

/** An amount spent or paid is positive however it is printed. Losses, changes and net flows keep their sign. */
export function isSpent({ label, unit, header }: Figure, term?: Term): boolean {
  if (unit.kind === 'percent' || unit.kind === 'points' || /change/i.test(header)) return false;
  if (term?.lineItem?.spent) return true;
  if (term?.lineItem?.statement && term.lineItem.statement !== 'cash-flow') return false;
  const stems = [...stemsOf(label)];
  return stems.some((stem) => SPENT.has(stem)) && !stems.some((stem) => SIGNED.has(stem));
}
