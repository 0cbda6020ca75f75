import type { Figure } from '../filing/filing';
import type { Term } from '../glossary/term';
import { stemsOf } from '../text/words';
import labelWords from './lines/labelWords.json';

const SPENT = stemsOf(labelWords.spent);
const SIGNED = stemsOf(labelWords.signed);
const COST_IN_BRACKETS = /\((?:expense|provision)\b|benefit(?:\/| \/ | )\(/i;
const BENEFIT_IN_BRACKETS = /\((?:benefit|recovery|credit)\b/i;

/** An amount spent or paid is positive however it is printed. Losses, changes and net flows keep their sign. */
export function isSpent({ label, unit, header }: Figure, term?: Term): boolean {
  if (unit.kind === 'percent' || unit.kind === 'points' || /change/i.test(header)) return false;
  if (term?.lineItem?.spent) return true;
  if (term?.lineItem?.statement && term.lineItem.statement !== 'cash-flow') return false;
  const stems = [...stemsOf(label)];
  return stems.some((stem) => SPENT.has(stem)) && !stems.some((stem) => SIGNED.has(stem));
}

/**
 * Whether a cost that can also be a benefit, as income tax can, is printed with costs in brackets.
 * @param row The figures for the same line in every period.
 */
export function isPrintedReversed(figure: Figure, row: Figure[], term?: Term): boolean {
  if (!term?.lineItem?.reversible) return false;
  if (figure.xbrl && term.lineItem.concepts?.some((concept) => figure.xbrl?.concept.endsWith(`:${concept}`))) {
    return figure.xbrl.value * figure.value < 0;
  }
  if (COST_IN_BRACKETS.test(figure.label)) return true;
  if (BENEFIT_IN_BRACKETS.test(figure.label) || /^(?!.*(?:expense|provision)).*benefit/i.test(figure.label))
    return false;
  return row.every(({ value }) => value <= 0);
}
