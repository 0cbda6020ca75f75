import type { Filing } from '../../filing/filing';
import type { Glossary } from '../../glossary/glossary';
import type { Period } from '../../period/period';
import { inOrder, yearsBefore } from '../../period/shift';
import { figuresOf } from '../../program/operands';
import { readClauses, type Clauses } from '../../query/clauses/clauses';
import { CHANGES, hasCue } from '../../query/grammar/tokens';
import { spellPeriods } from '../../query/periods/spell';
import type { Answer } from '../answer';
import { partsOf, written, type Parts } from './parts';

/** A figure's period as a question would name it. */
export function asNamed(period: Period): Period {
  return period.quarter ? yearsBefore(period, 0) : { fiscalYear: period.fiscalYear };
}

/** The previous question's formula, without its years, since the follow-up may be for others. */
function methodOf({ definitions, hints }: Clauses, read: (text: string) => Parts): string[] {
  return [
    ...definitions.map(({ name = 'It', body }) => `${name} is defined as ${written(read(body))}.`),
    ...hints.map((hint) => `Use ${hint}.`),
  ];
}

export type Asked = Pick<Answer, 'question' | 'readAs' | 'steps'>;

/** What an answer was to. Where its question named no period, the periods are those of its figures. */
export function recollect(
  answer: Asked,
  filing: Filing,
  glossary: Glossary,
): { before: Parts; method: string[]; namesPeriods: boolean } {
  const read = (clause: string): Parts => partsOf(clause, filing, glossary);
  const clauses = readClauses(answer.readAs ?? answer.question, filing, glossary);
  const before = read(clauses.ask.replace(/[?.]$/, ''));
  const namesPeriods = before.periods.length > 0;
  if (!namesPeriods) {
    const used = inOrder(figuresOf(answer.steps).flatMap(({ period }) => period ?? []));
    before.periods = used.slice(hasCue(before.tokens, ...CHANGES) ? 0 : -1).map(asNamed);
  }
  return { before, method: methodOf(clauses, read), namesPeriods };
}

export function withPeriods(words: string, periods: Period[]): string {
  const when =
    periods.length === 1 ? `${periods[0]?.months === 0 ? 'at' : 'in'} ${spellPeriods(periods)}` : spellPeriods(periods);
  return `${words} ${when}`.replace(/\s+/g, ' ').replace(/^[ ,]+| $/g, '');
}
