import type { Filing } from '../../filing/filing';
import type { Glossary } from '../../glossary/glossary';
import type { Period } from '../../period/period';
import { inOrder } from '../../period/shift';
import { figuresIn } from '../../program/operands';
import type { Operand, Step } from '../../program/program';
import { CHANGES, hasCue } from '../../query/grammar/tokens';
import type { Answer } from '../answer';
import { sideWords, subjectWords, wordsOf } from './naming';
import { asNamed, recollect } from './recollect';

/** Something that a follow-up can do arithmetic on: an earlier answer, one of its operands, or a typed number. */
export interface Quantity {
  /** A step counts within the answer's steps. Undefined for an answer that has no number. */
  operand?: Operand;
  answer?: Answer;
  /** What it is, without its periods: "change in capex". */
  words: string;
  /** What it is about: "capex". */
  subject: string;
  /** What its question called the two operands of its last step. */
  sides?: string[];
  periods: Period[];
  /** What it was asked for as, where a follow-up may call it "that change" or "the sum". */
  kind?: 'change' | 'sum' | 'ratio';
  /** The formula that its question spelled out. */
  method: string[];
}

function lastStep({ operand, answer }: Quantity): Step | undefined {
  return operand?.kind === 'step' ? answer?.steps[operand.index] : undefined;
}

/** An answer as a quantity, named by the question that it answered. */
export function quantityOf(answer: Answer, filing: Filing, glossary: Glossary): Quantity {
  const { before, method } = recollect(answer, filing, glossary);
  const { tokens, periods } = before;
  const last = answer.steps.at(-1);
  const result: Operand | undefined =
    last?.operation === 'lookup' ? last.operands[0] : { kind: 'step', index: answer.steps.length - 1 };
  const kinds: Partial<Record<Step['operation'], Quantity['kind']>> = {
    subtract: hasCue(tokens, ...CHANGES, 'subtract') ? 'change' : undefined,
    add: periods.length > 1 || hasCue(tokens, 'add', 'and') ? 'sum' : undefined,
    divide: 'ratio',
  };
  return {
    operand: typeof answer.value === 'number' ? result : undefined,
    answer,
    words: wordsOf(before),
    subject: subjectWords(before),
    sides: sideWords(before),
    periods,
    kind: last && kinds[last.operation],
    method,
  };
}

/** The latest period among an operand's figures, which is the one that it is for. */
function periodOf(operand: Operand, answer?: Answer): Period | undefined {
  const periods =
    operand.kind === 'step'
      ? (answer?.steps[operand.index]?.operands ?? []).map((each) => periodOf(each, answer))
      : figuresIn(operand).map(({ period }) => period);
  const latest = inOrder(periods.filter((period) => !!period)).at(-1);
  return latest && asNamed(latest);
}

/** The two sides of a change or of a share, or the terms of a sum. */
export function operandsOf(whole: Quantity): Quantity[] {
  const { answer, kind, subject, sides = [], periods, method } = whole;
  const step = lastStep(whole);
  if (!step || !kind || (kind === 'ratio' && sides.length === 0)) return [];
  const dated = inOrder(step.operands.flatMap((operand) => periodOf(operand, answer) ?? []));
  const isOverTime = kind !== 'ratio' && (periods.length > 1 || dated.length > 1);
  return step.operands.flatMap((operand, side): Quantity[] => {
    if (kind === 'sum' && lastStep({ ...whole, operand })?.operation === 'add')
      return operandsOf({ ...whole, operand, sides: [] });
    const period =
      periodOf(operand, answer) ?? (kind === 'change' && periods.length > 1 ? periods.at(side - 1) : undefined);
    const label = figuresIn(operand)[0]?.label ?? (operand.kind === 'step' && answer?.steps[operand.index]?.display);
    const words = isOverTime ? subject : (sides[side] ?? (label || subject));
    return [{ operand, answer, words, subject: words, periods: period ? [period] : [], method }];
  });
}

/** What a change started from. */
export function baseOf(change: Quantity): Quantity | undefined {
  return change.kind === 'change' ? latestFirst(operandsOf(change)).at(-1) : undefined;
}

/** Quantities for different periods, in order. Any others stay as they are. */
export function latestFirst(quantities: Quantity[]): Quantity[] {
  const ends = quantities.flatMap(({ periods }) => periods.slice(-1));
  const order = inOrder(ends);
  if (order.length < quantities.length) return quantities;
  return order.map((period) => quantities[ends.indexOf(period)]!).reverse();
}

export function valueOf({ operand, answer }: Quantity): number | undefined {
  if (!operand || operand.kind === 'row') return undefined;
  if (operand.kind === 'step') return Number(answer?.steps[operand.index]?.value);
  if (operand.kind !== 'figure') return operand.value;
  return operand.magnitude ? Math.abs(operand.figure.value) : operand.figure.value;
}

/** The same number from the same place, however it was asked for. */
export function isSame(left: Quantity, right: Quantity): boolean {
  const placeOf = ({ operand }: Quantity): string | false => operand?.kind === 'figure' && operand.figure.id;
  return left === right || (!!left.operand && valueOf(left) === valueOf(right) && placeOf(left) === placeOf(right));
}
