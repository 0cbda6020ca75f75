/** Questions about one subject, in one period or several. */
import type { Figure } from '../../../src/filing/filing';
import type { Period } from '../../../src/period/period';
import type { Operand } from '../../../src/program/program';
import type { Subject } from './catalogue';
import {
  amountOf,
  constant,
  isBalance,
  isScheduled,
  operandOf,
  result,
  step,
  subjectSlots,
  sumOf,
  wordingFor,
  type Draft,
  type Drafter,
  type Setting,
} from './draft';
import { nameOf } from './naming';
import { endOf, isYearEnd } from './periods';
import { when, type Slots } from './template';

export type Dated = Figure & { period: Period };

const isDated = (figure: Figure): figure is Dated => figure.period !== null;
const isRate = ({ figures }: Subject): boolean => figures[0].unit.kind === 'percent';

function slotsFor(subject: Subject, asked: Figure[], setting: Setting): Slots | undefined {
  const name = nameOf(subject, asked, setting.catalogue, setting.random);
  return name && subjectSlots(subject, name, setting);
}

/** People ask most about the latest period. */
export function pickFigure({ figures }: Subject, { random }: Setting): Figure {
  return (random.chance(0.3) && figures.at(-1)) || random.pick(figures);
}

export function pickPair(subject: Subject, { random }: Setting): [Dated, Dated] | undefined {
  const dated = subject.figures.filter(isDated);
  const pairs = dated.flatMap((from, index) => dated.slice(index + 1).map((to): [Dated, Dated] => [from, to]));
  return random.weighted(pairs, ([from, to]) => (endOf(to.period) - endOf(from.period) === 4 ? 3 : 1));
}

/** Between `fewest` and five whole years in a row. */
export function pickRun(subject: Subject, fewest: number, { random }: Setting): Dated[] | undefined {
  const years = subject.figures.filter(isDated).filter(({ period }) => isYearEnd(period));
  const runs = years.flatMap((_year, start) => [2, 3, 4, 5].map((length) => years.slice(start, start + length)));
  const unbroken = runs.filter(
    (run) => run.length >= fewest && yearsOf(run).every((year, index, [first = 0]) => year === first + index),
  );
  return random.weighted(unbroken, (run) => (run.length === 3 ? 2 : 1));
}

export function yearsOf(run: Dated[]): number[] {
  return run.map(({ period }) => period.fiscalYear);
}

export const lookup: Drafter = (subject, setting) => {
  const figure = pickFigure(subject, setting);
  const slots = slotsFor(subject, [figure], setting);
  const kind = isScheduled(subject, setting.catalogue) ? 'scheduled' : 'lookup';
  const period = wordingFor(subject, setting).one(figure.period);
  return slots && { kind, slots: { ...slots, ...period }, program: [step('lookup', operandOf(subject, figure))] };
};

interface Movement {
  slots: Slots;
  from: Operand;
  to: Operand;
  positive: boolean;
}

function overTwoPeriods(draft: (movement: Movement, subject: Subject, setting: Setting) => Draft | undefined): Drafter {
  return (subject, setting) => {
    const pair = pickPair(subject, setting);
    const named = pair && slotsFor(subject, pair, setting);
    if (!named) return undefined;
    const [before, after] = [amountOf(subject, pair[0]), amountOf(subject, pair[1])];
    const slots = {
      ...named,
      ...wordingFor(subject, setting).two(pair[0].period, pair[1].period),
      '?rose': when(after > before),
      '?fell': when(after < before && after >= 0),
    };
    const [from, to] = [operandOf(subject, pair[0]), operandOf(subject, pair[1])];
    return draft({ slots, from, to, positive: before > 0 && after >= 0 }, subject, setting);
  };
}

export const change = overTwoPeriods(({ slots, from, to }, subject) => ({
  kind: isRate(subject) ? 'pointChange' : 'change',
  slots,
  program: [step('subtract', to, from)],
}));

export const growth = overTwoPeriods(({ slots, from, to, positive }, subject) =>
  positive && !isRate(subject)
    ? { kind: 'growth', slots, program: [step('subtract', to, from), step('divide', result(0), from)] }
    : undefined,
);

export const direction = overTwoPeriods(({ slots, from, to }, _subject, { random }) =>
  random.chance(0.7)
    ? { kind: 'rose', slots, program: [step('greater', to, from)] }
    : { kind: 'fell', slots, program: [step('greater', from, to)] },
);

export const cagr: Drafter = (subject, setting) => {
  const run = pickRun(subject, 3, setting) ?? [];
  const [first, last] = [run[0], run.at(-1)];
  if (!first || !last || isRate(subject) || isScheduled(subject, setting.catalogue)) return undefined;
  const slots = amountOf(subject, first) > 0 && amountOf(subject, last) > 0 && slotsFor(subject, run, setting);
  if (!slots) return undefined;
  const wording = wordingFor(subject, setting);
  return {
    kind: 'cagr',
    slots: { ...slots, ...wording.two(first.period, last.period), ...wording.run(yearsOf(run), run.length - 1) },
    program: [
      step('divide', operandOf(subject, last), operandOf(subject, first)),
      step('divide', constant(1), constant(run.length - 1)),
      step('exp', result(0), result(1)),
      step('subtract', result(2), constant(1)),
    ],
  };
};

function runSlots(subject: Subject, run: Dated[], setting: Setting): Slots | undefined {
  const slots = slotsFor(subject, run, setting);
  return slots && { ...slots, ...wordingFor(subject, setting).run(yearsOf(run), run.length) };
}

export const total: Drafter = (subject, setting) => {
  const run = pickRun(subject, 2, setting);
  const adds =
    ['money', 'number'].includes(subject.figures[0].unit.kind) &&
    !/average|\bper\b|rate/i.test(subject.measure) &&
    (!isBalance(subject) || isScheduled(subject, setting.catalogue));
  const slots = run && adds && runSlots(subject, run, setting);
  return slots ? { kind: 'total', slots, program: sumOf(run.map((figure) => operandOf(subject, figure))) } : undefined;
};

export const average: Drafter = (subject, setting) => {
  const run = pickRun(subject, 2, setting);
  const slots = run && runSlots(subject, run, setting);
  if (!slots) return undefined;
  const sum = sumOf(run.map((figure) => operandOf(subject, figure)));
  return { kind: 'average', slots, program: [...sum, step('divide', result(sum.length - 1), constant(run.length))] };
};

export const extreme: Drafter = (subject, setting) => {
  const run = pickRun(subject, 3, setting);
  const { figures, row } = subject.fact;
  const wholeRow = row && run?.length === figures.length && run.every((figure) => figures.includes(figure));
  const slots = wholeRow && run.every(({ number }) => number > 0) && runSlots(subject, run, setting);
  if (!slots) return undefined;
  const highest = setting.random.chance(0.6);
  const program = [step(highest ? 'table_max' : 'table_min', { kind: 'row', label: row.label, figures })];
  return { kind: highest ? 'highest' : 'lowest', slots, program };
};
