import { remember } from '../../financials/remember';
import { executeAsPrinted } from '../../program/finqa';
import type { Program, Value } from '../../program/program';
import { ProgramError } from '../../program/programError';
import type { RankedFact } from '../../retrieval/retrieved';
import type { Candidate } from '../generator';
import type { Decoded } from './decode';

/** A result this likely is not worth a second reading. */
const SETTLED = 0.85;
const BEST_FACTS = 2;
/** How much likelier a result is when the formula generator is sure of it too. Chosen on TAT-QA, where 1 to 10 do alike. */
const AGREEMENT = 3;
const DIGITS = 9;

/** Undefined for a program that the numbers as printed do not allow. */
function resultOf(program: Program): Value | undefined {
  try {
    const result = executeAsPrinted(program);
    return typeof result === 'number' ? Number(result.toPrecision(DIGITS)) : result;
  } catch (error) {
    if (error instanceof ProgramError) return undefined;
    throw error;
  }
}

/** One result has many programs, which share its probability. The first stands for them. */
function byResult(programs: Decoded[]): Map<Value | undefined, Decoded> {
  const pools = new Map<Value | undefined, Decoded>();
  for (const { program, probability } of programs)
    remember(pools, resultOf(program), () => ({ program, probability: 0 })).probability += probability;
  return pools;
}

/**
 * The program for the likeliest result. The generator sees no retrieval score, so where it hesitates it reads the best
 * facts again without the others. The formula generator's candidates back its results, and add none.
 */
export async function finqaProgram(
  facts: RankedFact[],
  decode: (facts: RankedFact[]) => Promise<Decoded[]>,
  formulas: Pick<Candidate, 'program' | 'score'>[],
): Promise<Program | undefined> {
  const first = await decode(facts);
  const withFigures = facts.filter(({ fact }) => fact.figures.length > 0);
  const isSettled = [...byResult(first).values()].some(({ probability }) => probability >= SETTLED);
  const second = isSettled || withFigures.length <= BEST_FACTS ? [] : await decode(withFigures.slice(0, BEST_FACTS));
  const backed = byResult(formulas.map(({ program, score }) => ({ program, probability: score })));
  const weighed = [...byResult([...first, ...second])].map(([result, { program, probability }]) => ({
    program,
    weight: probability * (1 + AGREEMENT * (backed.get(result)?.probability ?? 0)),
  }));
  return weighed.sort((a, b) => b.weight - a.weight)[0]?.program;
}
