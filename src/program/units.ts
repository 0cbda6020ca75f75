import type { UnitKind } from '../filing/amounts/unit';
import type { Figure } from '../filing/filing';
import { isDimensionless, measureOf, PLAIN, unitOf, type Measure } from './measure';
import type { Operand, Presentation, Program, Step, Value } from './program';
import { ProgramError } from './programError';

const DAYS_IN_A_YEAR = [360, 365, 366];

const KIND_NAMES: Record<UnitKind, string> = {
  money: 'an amount of money',
  'per-share': 'an amount per share',
  shares: 'a number of shares',
  percent: 'a percentage',
  points: 'percentage points',
  ratio: 'a ratio',
  days: 'a number of days',
  number: 'a number',
};

const isNumber = (measure: Measure): boolean => unitOf(measure).kind === 'number';
const isUnknown = (measure: Measure): boolean => measure.assumed && isNumber(measure);
const nameOf = (measure: Measure): string => KIND_NAMES[unitOf(measure).kind];

function sharedCurrency(left: Measure, right: Measure): string | undefined {
  if (left.currency !== undefined && right.currency !== undefined && left.currency !== right.currency) {
    throw new ProgramError(`cannot mix ${left.currency} with ${right.currency}.`);
  }
  return left.currency ?? right.currency;
}

/** The measure of two numbers that are added, subtracted or compared. */
function alike(left: Measure, right: Measure): Measure {
  const currency = sharedCurrency(left, right);
  const scales = [left.scale, right.scale].filter((scale) => scale !== undefined);
  const shared = { currency, scale: scales.length > 0 ? Math.min(...scales) : undefined };
  if (isNumber(left) && isNumber(right)) return { ...left, ...shared, assumed: left.assumed || right.assumed };
  if (isNumber(left) || isNumber(right)) return { ...(isNumber(left) ? right : left), ...shared };
  if (isDimensionless(left) && isDimensionless(right)) {
    const reading = (['ratio', 'percent'] as const).find((kind) => [left.reading, right.reading].includes(kind));
    return { ...PLAIN, reading: reading ?? 'points' };
  }
  if (unitOf(left).kind !== unitOf(right).kind && !left.assumed && !right.assumed) {
    throw new ProgramError(`cannot combine ${nameOf(left)} with ${nameOf(right)}.`);
  }
  return { ...(left.assumed ? right : left), ...shared };
}

/** `power` is 1 for a product and -1 for a quotient. */
function combined(left: Measure, right: Measure, power: 1 | -1): Measure {
  const money = left.money + power * right.money;
  const currency = sharedCurrency(left, right);
  const isFactor = (measure: Measure): boolean => isDimensionless(measure) && !measure.assumed;
  return {
    money,
    shares: left.shares + power * right.shares,
    days: left.days + power * right.days,
    currency: money === 0 ? undefined : currency,
    reading: left.reading === 'number' ? right.reading : left.reading,
    assumed: left.assumed || right.assumed,
    scale: isFactor(right) ? left.scale : isFactor(left) && power === 1 ? right.scale : undefined,
  };
}

function multiplied(left: Measure, right: Measure): Measure {
  const [known, other] = isUnknown(left) ? [right, left] : [left, right];
  if (isUnknown(other) && unitOf(known).kind === 'per-share') return { ...known, shares: 0, assumed: true };
  if (isUnknown(other) && isDimensionless(known)) return other;
  return combined(left, right, 1);
}

function divided(left: Measure, right: Measure, reading: Measure['reading']): Measure {
  const byFactor = isDimensionless(right) && !right.assumed;
  if (isUnknown(left) && byFactor) return left;
  // An unlabelled amount over a labelled one is nearly always a share of it.
  if (isUnknown(left) && unitOf(right).kind !== 'per-share') return { ...PLAIN, reading, assumed: true };
  const measure = combined(left, right, -1);
  return isDimensionless(measure) && !isNumber(right) ? { ...measure, reading, scale: undefined } : measure;
}

/** The measure of each step's result; for a comparison, that of the things compared. Throws when units clash. */
export function measuresOf(program: Program, values: Value[], { as }: Presentation): Measure[] {
  const measures: Measure[] = [];
  const ofFigure = ({ unit, scale }: Figure): Measure => measureOf(unit, scale ?? 0);

  function ofOperand(operand: Operand, { operation }: Step): Measure {
    if (operand.kind === 'figure') return ofFigure(operand.figure);
    if (operand.kind === 'row') return operand.figures.map(ofFigure).reduce(alike);
    if (operand.kind === 'step') return measures[operand.index] ?? PLAIN;
    if (operand.kind === 'question' && operand.unit.kind !== 'number') return measureOf(operand.unit);
    const scales = operation === 'multiply' || operation === 'divide';
    return scales && DAYS_IN_A_YEAR.includes(operand.value) ? { ...PLAIN, days: 1 } : PLAIN;
  }

  /** A change over its base, or a part over its whole, reads as a percentage, and a multiple as a ratio. */
  function quotientReading({ operands: [dividend] }: Step): Measure['reading'] {
    if (as === 'ratio' || as === 'days') return 'ratio';
    const isChange = dividend?.kind === 'step' && program[dividend.index]?.operation === 'subtract';
    const isPart = Math.abs(Number(values[measures.length])) <= 1;
    return isChange || isPart || as === 'points' || as === 'bps' ? 'percent' : 'ratio';
  }

  function ofStep(step: Step): Measure {
    const [left = PLAIN, right = PLAIN] = step.operands.map((operand) => ofOperand(operand, step));
    switch (step.operation) {
      case 'add':
      case 'greater':
        return alike(left, right);
      case 'subtract':
        if (left.reading === 'percent' && right.reading === 'percent' && [left, right].every(isDimensionless)) {
          return { ...PLAIN, reading: 'points' };
        }
        // A growth factor less one is a growth rate.
        if (unitOf(left).kind === 'ratio' && right === PLAIN && as !== 'ratio') return { ...left, reading: 'percent' };
        return alike(left, right);
      case 'multiply':
        return multiplied(left, right);
      case 'divide':
        return divided(left, right, quotientReading(step));
      case 'exp':
        if (!isDimensionless(left) && !left.assumed) throw new ProgramError(`cannot raise ${nameOf(left)} to a power.`);
        return { ...PLAIN, reading: isNumber(left) ? 'number' : 'ratio', assumed: left.assumed };
      default:
        return left;
    }
  }

  for (const [index, step] of program.entries()) {
    try {
      measures.push(ofStep(step));
    } catch (error) {
      throw error instanceof ProgramError ? new ProgramError(error.reason, index) : error;
    }
  }
  return measures;
}

/** The result's measure under the reading asked for, which cannot turn a known amount into a percentage. */
export function readAs(measure: Measure, as: Presentation['as']): Measure {
  if (as === undefined) return measure;
  const isAmount = measure.money !== 0 || measure.shares !== 0 || measure.days !== 0;
  // A figure with no unit that the filing scales, or that stands alone, is an amount and no fraction.
  const isCount = isUnknown(measure) && as !== 'days' && as !== 'ratio';
  if ((isAmount && !measure.assumed) || isCount) return measure;
  if (as === 'days') return { ...PLAIN, days: 1 };
  if (as === 'percent' && unitOf(measure).kind === 'points') return measure;
  return { ...PLAIN, reading: as === 'bps' ? 'points' : as };
}
