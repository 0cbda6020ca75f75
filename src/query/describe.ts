import type { Period } from '../period/period';
import { inOrder, yearsBefore } from '../period/shift';
import type { Arithmetic } from '../program/program';
import { CHANGE_MEASURES, type Expression, type Item, type SeriesMeasure } from './expression';
import { spellPeriods, withPeriods } from './periods/spell';
import { oneReading } from './reading';

const OPERATIONS: Record<Arithmetic, string> = {
  add: 'plus',
  subtract: 'minus',
  multiply: 'times',
  divide: 'divided by',
  exp: 'to the power of',
  greater: 'greater than',
};
const MEASURES: Record<SeriesMeasure, string> = {
  difference: 'Change in _',
  growth: 'Growth in _',
  relative: 'Percent change in _',
  compound: 'CAGR of _',
  rose: 'Did _ rise',
  fell: 'Did _ fall',
  sum: 'Sum of _',
  mean: 'Average _',
  highest: 'Highest _',
  lowest: 'Lowest _',
};
const WRAPPERS = { average: 'average ', previous: 'previous ', optional: '', all: '', size: '' };

export function nameOf({ text, term, words }: Item): string {
  return text ?? [...words.map((word) => word.text), ...(term ? [term.term] : [])].join(' ');
}

/** The periods that an expression is for, oldest first. A change with none of its own is since a year before. */
export function periodsOf(select: Expression, inForce?: Period): Period[] {
  switch (select.kind) {
    case 'either':
      return select.options.length > 0 ? periodsOf(oneReading(select), inForce) : [];
    case 'at':
      return periodsOf(select.of, select.period);
    case 'series':
      return select.periods ?? (inForce ? [yearsBefore(inForce, 1), inForce] : []);
    case 'arithmetic':
      return inOrder([select.left, select.right].flatMap((side) => periodsOf(side, inForce)));
    case 'share':
      return inOrder([select.part, select.whole ?? select.part].flatMap((side) => periodsOf(side, inForce)));
    case 'number':
      return [];
    default:
      return 'of' in select ? periodsOf(select.of, inForce) : inForce ? [inForce] : [];
  }
}

function overPeriods(name: string, measure: SeriesMeasure, periods: Period[]): string {
  const words = MEASURES[measure].replace('_', () => name);
  const years = (periods.at(-1)?.fiscalYear ?? 0) - (periods[0]?.fiscalYear ?? 0) + 1;
  // "From 2022 to 2024" would claim 2023 for a sum that leaves it out.
  const isRun = CHANGE_MEASURES.includes(measure) || periods.length === 0 || years <= periods.length;
  return isRun
    ? withPeriods(words, periods)
    : `${words} in ${periods.map((each) => spellPeriods([each])).join(' and ')}`;
}

function wordsFor(select: Expression, isDated: boolean, period?: Period): string {
  const dated = (name: string): string => withPeriods(name, isDated && period ? [period] : []);
  const side = (each: Expression): string => {
    const words = wordsFor(each, isDated, period);
    const { kind } = each.kind === 'at' ? each.of : each;
    return kind === 'arithmetic' || kind === 'share' || kind === 'series' ? `(${words})` : words;
  };
  switch (select.kind) {
    case 'item':
      return dated(nameOf(select.item));
    case 'name':
      return dated(select.name);
    case 'number':
      return select.operand.kind === 'question' ? select.operand.printed : String(select.operand.value);
    case 'days':
      return 'days';
    case 'either':
      if (select.text !== undefined) return dated(select.text);
      return select.options.length > 0 ? wordsFor(oneReading(select), isDated, period) : '';
    case 'at':
      return wordsFor(select.of, isDated, select.period);
    case 'series':
      return overPeriods(wordsFor(select.of, false), select.measure, isDated ? periodsOf(select, period) : []);
    case 'narrowed':
      return `${select.words.map(({ text }) => text).join(' ')} ${side(select.of)}`;
    case 'share':
      return `${side(select.part)} as a ${select.whole ? `percent of ${side(select.whole)}` : 'share of the total'}`;
    case 'arithmetic': {
      const words = `${side(select.left)} ${OPERATIONS[select.operation]} ${side(select.right)}`;
      return select.operation === 'greater' ? `Is ${words}` : words;
    }
    default:
      return WRAPPERS[select.kind] + wordsFor(select.of, isDated, period);
  }
}

/** What an expression is about, without its periods: "Change in capex". */
export function topicOf(select: Expression): string {
  return wordsFor(select, false);
}

/** An expression as a question that stands alone. It is for people and for the models, and is never read again. */
export function describe(select: Expression): string {
  const periods = periodsOf(select);
  return `${periods.length === 1 ? withPeriods(topicOf(select), periods) : wordsFor(select, true)}?`;
}
