import type { Filing } from '../filing/filing';
import { interimQuarter, latestPeriod } from '../filing/reportedPeriod';
import { financialsOf } from '../financials/financials';
import type { Glossary } from '../glossary/glossary';
import type { Period } from '../period/period';
import { yearsBefore } from '../period/shift';
import suggestions from './suggestions.json';

const MOST_SUGGESTIONS = 6;

/** A few questions of different kinds for which this filing has every figure. */
export function suggestQuestions(filing: Filing, glossary: Glossary): string[] {
  const fiscalYear = latestPeriod(filing)?.fiscalYear;
  if (fiscalYear === undefined) return [];
  const quarter = interimQuarter(filing);
  const now: Period = quarter ? { fiscalYear, quarter, months: 3 } : { fiscalYear };
  const before = yearsBefore(now, 1);
  const named = (period: Period): string => `${quarter ? `Q${quarter} ` : ''}${period.fiscalYear}`;
  const isReported = (name: string, period: Period): boolean => {
    const term = glossary.lookup(name);
    return Boolean(term && financialsOf(filing, glossary).figureFor(term, period)?.value);
  };

  const questions: string[] = [];
  for (const { question, needs, needsBefore = [] } of suggestions) {
    if (questions.length === MOST_SUGGESTIONS) break;
    if (needs.every((name) => isReported(name, now)) && needsBefore.every((name) => isReported(name, before))) {
      questions.push(question.replace('{now}', named(now)).replace('{before}', named(before)));
    }
  }
  return questions;
}
