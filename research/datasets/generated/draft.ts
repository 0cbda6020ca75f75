import type { Figure } from '../../../src/filing/filing';
import type { Operand, Operation, Program, Step } from '../../../src/program/program';
import type { Random } from '../random';
import type { Catalogue, Subject } from './catalogue';
import { hasWord } from './labels';
import { endOf, PeriodWording } from './periods';
import type { Name } from './rewording';
import { when, type Kind, type Slots } from './template';

/** A question before it is worded. */
export interface Draft {
  kind: Kind;
  slots: Slots;
  program: Program | null;
}

export interface Setting {
  catalogue: Catalogue;
  random: Random;
}

/** Undefined when the subject does not lend itself to this kind of question. */
export type Drafter = (subject: Subject, setting: Setting) => Draft | undefined;

const HELD = /asset|liabilit|balance|debt|obligation|reserve|receivable|payable|inventor|backlog/i;
const STATEMENT_NAMES = {
  income: ['income statement', 'statement of operations', 'P&L'],
  balance: ['balance sheet', 'statement of financial position'],
  'cash-flow': ['cash flow statement', 'statement of cash flows'],
  'comprehensive-income': ['statement of comprehensive income'],
  equity: ['statement of equity'],
};

export const step = (operation: Operation, ...operands: Operand[]): Step => ({ operation, operands });
export const result = (index: number): Operand => ({ kind: 'step', index });
export const constant = (value: number): Operand => ({ kind: 'constant', value });

export function operandOf(subject: Subject, figure: Figure): Operand {
  return { kind: 'figure', figure, ...(subject.bracketed && figure.number < 0 && { magnitude: true }) };
}

export function amountOf(subject: Subject, figure: Figure): number {
  return subject.bracketed ? Math.abs(figure.value) : figure.value;
}

/** Adds two or more terms from left to right, in steps numbered from `start`. */
export function sumOf(terms: Operand[], start = 0): Program {
  return terms.slice(1).map((term, index) => step('add', (index === 0 && terms[0]) || result(start + index - 1), term));
}

/** A note's table often gives only the year, and then the name must tell. */
export function isBalance({ figures: [{ period }], term, measure }: Subject): boolean {
  if (period?.months !== undefined) return period.months === 0;
  return term?.lineItem?.statement === 'balance' || HELD.test(measure);
}

/** A schedule of amounts still to come, such as debt maturities. */
export function isScheduled({ label, figures, table }: Subject, { latest }: Catalogue): boolean {
  const first = figures[0].period;
  if (first === null || !table) return false;
  if (latest !== undefined) return endOf(first) > latest;
  return label === '' && figures.length > 3 && figures[0].span.start < (figures[1]?.span.start ?? 0);
}

/** A lone page has no period of its own, so there the last in the series is the latest. */
export function wordingFor(subject: Subject, { catalogue, random }: Setting): PeriodWording {
  const last = subject.figures.at(-1)?.period;
  const ownLatest = last && !isScheduled(subject, catalogue) && subject.label !== '' ? endOf(last) : undefined;
  return new PeriodWording(random, catalogue.latest ?? ownLatest);
}

export function subjectSlots(subject: Subject, name: Name, { catalogue, random }: Setting): Slots {
  const [{ unit }] = subject.figures;
  const money = unit.kind === 'money';
  const balance = isBalance(subject);
  const spent = money && !balance && (subject.bracketed || /expense|cost|purchase/i.test(subject.measure));
  return {
    x: name.text,
    entity: name.entity,
    measure: name.entity && name.measure,
    statement: subject.statement && random.pick(STATEMENT_NAMES[subject.statement]),
    '?money': when(money),
    '?balance': when(money && balance),
    '?flow': when(!balance),
    '?spent': when(spent),
    '?earned': when(money && !balance && !spent && hasWord(subject.measure, 'earned') && !/tax/i.test(subject.measure)),
    '?count': when(['number', 'shares'].includes(unit.kind) && hasWord(subject.measure, 'counted')),
    '?future': when(isScheduled(subject, catalogue)),
  };
}
