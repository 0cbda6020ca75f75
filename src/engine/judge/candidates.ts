import { isNetOfOther } from '../../binding/figures/netOfOther';
import type { Figure } from '../../filing/filing';
import { financialsOf } from '../../financials/financials';
import { roundingOf } from '../../financials/rounding';
import type { Candidate, GenerationRequest } from '../../generation/generator';
import type { Glossary } from '../../glossary/glossary';
import { filingOf, type Subject } from '../../library/subject';
import { datedFigures, figuresOf } from '../../program/operands';
import type { Operand, Program, Step, Working } from '../../program/program';
import { ProgramError } from '../../program/programError';
import { work } from '../../program/work';
import type { Item } from '../../query/expression';
import type { Query } from '../../query/query';
import { oneReading } from '../../query/reading';
import { itemsIn } from '../../query/rewrite';
import { matchPeriods } from './periods';
import { sourcesOf, type Source } from './sources';

export interface Worked extends Candidate {
  working: Working;
  figures: Figure[];
  sources: Source[];
  /** 1 when every figure is known to be for the period meant, less when some may not be. */
  periodMatch: number;
}

/** Candidates that come to one value, the one to show first. */
export type Pool = [Worked, ...Worked[]];

/** Results this close show the same digits, as when net income is taken before or after a tiny minority interest. */
const SAME_VALUE = 4e-4;

/** Makes amounts spent positive. Adding a bracketed cost to an inflow already takes it away, and becomes a subtraction. */
function withSigns(program: Program, subject: Subject, glossary: Glossary): Program {
  const isBracketedCost = (figure: Figure): boolean =>
    figure.value < 0 && financialsOf(filingOf(subject, figure.filing), glossary).meaningOf(figure).sign < 0;
  const needsSign = (operand?: Operand): boolean =>
    (operand?.kind === 'figure' && !operand.magnitude && isBracketedCost(operand.figure)) ||
    (operand?.kind === 'row' &&
      !operand.magnitude &&
      operand.figures.length > 0 &&
      operand.figures.every(isBracketedCost));
  const costSteps = new Set<number>();
  const isCost = (operand?: Operand): boolean =>
    needsSign(operand) || (operand?.kind === 'step' && costSteps.has(operand.index));

  return program.map(({ operation, operands }, index): Step => {
    const signed = operands.map((operand) => (needsSign(operand) ? { ...operand, magnitude: true } : operand));
    if (operation !== 'add') return { operation, operands: signed };
    const [left, right] = operands.map(isCost);
    if (left && right) costSteps.add(index);
    return left === right
      ? { operation, operands: signed }
      : { operation: 'subtract', operands: left ? signed.toReversed() : signed };
  });
}

function isCashFlow({ line, figure }: Source): boolean {
  return line?.statement === 'cash-flow' && figure.unit.kind === 'money';
}

/** "How many shares did it buy back?" is not answered by what they cost. "How many millions" may be. */
function asksForUnits({ asking, clauses }: Query): boolean {
  return asking.unit === 'number' && !/\b[mb]illions?\b|\byears\b|\bcents\b/i.test(clauses.ask);
}

/** Executes a candidate, or rules it out for clashing units, a wrong period or the wrong kind of answer. */
export function workCandidate(
  candidate: Candidate,
  request: GenerationRequest,
  glossary: Glossary,
  yesOrNo: boolean,
): Worked | undefined {
  const program =
    candidate.generator === 'formula' ? candidate.program : withSigns(candidate.program, request, glossary);
  const figures = figuresOf(program);
  if (figures.length === 0) return undefined;
  const isOther = (item: Item): boolean => figures.length === 1 && isNetOfOther(figures[0]!.label, item);
  if (itemsIn(oneReading(request.query.select)).some(isOther)) return undefined;
  const sources = sourcesOf(figures, request, glossary);
  const periodMatch = matchPeriods(sourcesOf(datedFigures(program), request, glossary), request, candidate);
  if (periodMatch === undefined) return undefined;
  try {
    const working = work(program, { ...candidate.presentation, ...request.query.presentation });
    const isSpending = working.unit !== 'percent' && sources.every(isCashFlow);
    return (yesOrNo && typeof working.value === 'number') || (isSpending && !yesOrNo && asksForUnits(request.query))
      ? undefined
      : { ...candidate, program, working, figures, sources, periodMatch };
  } catch (error) {
    if (error instanceof ProgramError) return undefined;
    throw error;
  }
}

/** A printed 46.2% that is simply looked up agrees with a computed 46.206%, and so does the change between two such. */
function leewayOf({ program: [step, ...others], figures }: Worked): number {
  const isOfRates = step?.operation === 'subtract' && figures.every(({ unit }) => unit.kind === 'percent');
  const isAsPrinted = others.length === 0 && (step?.operation === 'lookup' || isOfRates);
  return isAsPrinted ? figures.reduce((sum, figure) => sum + roundingOf(figure), 0) : 0;
}

export function agree(a: Worked, b: Worked): boolean {
  const [x, y] = [a.working.value, b.working.value];
  if (typeof x !== 'number' || typeof y !== 'number') return x === y;
  const [fine = 0, coarse = 0] = [leewayOf(a), leewayOf(b)].sort((p, q) => p - q);
  // Two figures printed to the same precision are simply different.
  const rounding = fine * 5 < coarse ? Math.min(coarse, Math.abs(x) * 0.05) : 0;
  const isWorkedOut = a.figures.length > 1 && b.figures.length > 1;
  return Math.abs(x - y) <= Math.max(Math.abs(x) * SAME_VALUE * (isWorkedOut ? 2 : 1), rounding);
}

/** The neural generator knows no rule for signs, so in looking up the formula generator's figure it only confirms that. */
function isSameButForSign(first: Worked, other: Worked): boolean {
  const isLookup = first.figures.length === 1 && other.figures.length === 1 && other.program.length === 1;
  const isConfirming = first.generator === 'formula' && other.generator === 'neural';
  return isConfirming && isLookup && other.working.value === -Number(first.working.value);
}

/** Groups candidates by value. A pool shows a named formula's working first, and a rounded figure last. */
export function poolByValue(worked: Worked[]): Pool[] {
  const pools: Pool[] = [];
  const standing = ({ score, generator }: Worked): number => score * (generator === 'formula' ? 3 : 1);
  for (const candidate of worked.toSorted((a, b) => standing(b) - standing(a))) {
    const pool = pools.find(([first]) => agree(first, candidate) || isSameButForSign(first, candidate));
    if (!pool) pools.push([candidate]);
    else if (leewayOf(candidate) * 5 < leewayOf(pool[0]) && standing(candidate) * 3 > standing(pool[0]))
      pool.unshift(candidate);
    else pool.push(candidate);
  }
  return pools;
}
