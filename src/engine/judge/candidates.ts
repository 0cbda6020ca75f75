import { endsIn } from '../../binding/figures/findFigures';
import { roundingOf } from '../../binding/figures/twins';
import type { Figure } from '../../filing/filing';
import { latestPeriod } from '../../filing/reportedPeriod';
import { periodFit } from '../../financials/periodFit';
import { isSpent } from '../../financials/signs';
import { termsOf } from '../../financials/terms';
import type { Candidate, GenerationRequest } from '../../generation/generator';
import type { Glossary } from '../../glossary/glossary';
import type { Period } from '../../period/period';
import { figuresOf } from '../../program/operands';
import type { Operand, Program, Step, Working } from '../../program/program';
import { ProgramError } from '../../program/programError';
import { work } from '../../program/work';

export interface Worked extends Candidate {
  working: Working;
  figures: Figure[];
  /** 1 when every figure is known to be for the period meant, less when some may not be. */
  periodMatch: number;
}

/** Candidates that come to one value, the one to show first. */
export type Pool = [Worked, ...Worked[]];

/** Results this close show the same digits, as when net income is taken before or after a tiny minority interest. */
const SAME_VALUE = 4e-4;
const NAMES_A_CHANGE = /^(?:net )?(?:changes?|increase|decrease)\b/i;

/** Makes amounts spent positive. Adding a bracketed cost to an inflow already takes it away, and becomes a subtraction. */
function withSigns(program: Program, glossary: Glossary): Program {
  const terms = termsOf(glossary);
  const isBracketedCost = (figure: Figure): boolean => figure.value < 0 && isSpent(figure, terms.ofFigure(figure));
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

function isPrintedChange({ change, unit, label }: Figure): boolean {
  return change ?? (unit.kind === 'percent' || NAMES_A_CHANGE.test(label));
}

/** Undefined when a period that the question names has no figure, since a neighbouring year is no answer. */
function matchPeriods(figures: Figure[], { query, filing }: GenerationRequest): number | undefined {
  const latest = latestPeriod(filing);
  const textOf = (figure: Figure): string => {
    const sentence = figure.column === undefined ? filing.facts.find(({ id }) => id === figure.factId)?.text : '';
    return [figure.label, figure.header, ...figure.parents, sentence].join(' ');
  };
  const suits = (figure: Figure, period: Period): boolean =>
    (figure.period !== null && periodFit(figure, period, filing) > -Infinity) ||
    ((!figure.period || period.fiscalYear > (latest?.fiscalYear ?? 0)) &&
      !endsIn(figure, period) &&
      textOf(figure).includes(String(period.fiscalYear)));
  // The year to date starts from the last year end.
  const opens = (figure: Figure, { fiscalYear, months = 0 }: Period): boolean =>
    months > 3 && fiscalYear !== latest?.fiscalYear && figure.period?.months === 0 && suits(figure, { fiscalYear });
  const isCovered = (period: Period): boolean =>
    figures.some((figure) => suits(figure, period) || opens(figure, period));

  if (query.periods.length === 0)
    return !latest || isCovered({ fiscalYear: latest.fiscalYear })
      ? 1
      : figures.some(({ period }) => !period)
        ? 0.6
        : 0;
  const ends = [query.periods[0]!, query.periods.at(-1)!];
  if (!ends.every(isCovered)) {
    const mayBe =
      figures.some((figure) => !figure.period) &&
      ends.every((end) => isCovered(end) || periodFit({ period: null }, end, filing) > -Infinity);
    // A change or growth rate that the filing prints is one figure, dated by its later period.
    return mayBe || (isCovered(ends[1]!) && figures.every(isPrintedChange) && figures.length === 1) ? 0.5 : undefined;
  }
  const opening = { fiscalYear: ends[0]!.fiscalYear - 1 };
  const isWanted = (figure: Figure): boolean => [...query.periods, opening].some((period) => suits(figure, period));
  return figures.filter(isWanted).length / figures.length;
}

/** Executes a candidate, or rules it out for clashing units, a wrong period or the wrong kind of answer. */
export function workCandidate(
  candidate: Candidate,
  request: GenerationRequest,
  glossary: Glossary,
  yesOrNo: boolean,
): Worked | undefined {
  const program = candidate.generator === 'formula' ? candidate.program : withSigns(candidate.program, glossary);
  const figures = figuresOf(program);
  const periodMatch = figures.length > 0 ? matchPeriods(figures, request) : undefined;
  if (periodMatch === undefined) return undefined;
  try {
    const working = work(program, { ...candidate.presentation, ...request.query.presentation });
    return yesOrNo && typeof working.value === 'number'
      ? undefined
      : { ...candidate, program, working, figures, periodMatch };
  } catch (error) {
    if (error instanceof ProgramError) return undefined;
    throw error;
  }
}

/** A printed 46.2% that is simply looked up agrees with a computed 46.206%. */
function leewayOf({ program, figures: [figure] }: Worked): number {
  return figure && program.length === 1 && program[0]?.operation === 'lookup' ? roundingOf(figure) : 0;
}

function agree(a: Worked, b: Worked): boolean {
  const [x, y] = [a.working.value, b.working.value];
  if (typeof x !== 'number' || typeof y !== 'number') return x === y;
  const [fine = 0, coarse = 0] = [leewayOf(a), leewayOf(b)].sort((p, q) => p - q);
  // Two figures printed to the same precision are simply different.
  const rounding = fine * 5 < coarse ? Math.min(coarse, Math.abs(x) * 0.05) : 0;
  return Math.abs(x - y) <= Math.max(Math.abs(x) * SAME_VALUE, rounding);
}

/** Groups candidates by value. A pool shows a named formula's working first, and a rounded figure last. */
export function poolByValue(worked: Worked[]): Pool[] {
  const pools: Pool[] = [];
  const standing = ({ score, generator }: Worked): number => score * (generator === 'formula' ? 3 : 1);
  for (const candidate of worked.toSorted((a, b) => standing(b) - standing(a))) {
    const pool = pools.find(([first]) => agree(first, candidate));
    if (!pool) pools.push([candidate]);
    else if (leewayOf(candidate) * 5 < leewayOf(pool[0]) && standing(candidate) * 3 > standing(pool[0]))
      pool.unshift(candidate);
    else pool.push(candidate);
  }
  return pools;
}
