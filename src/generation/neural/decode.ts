import { encoderInputs } from '../../encoding/encoderInputs';
import type { Filing } from '../../filing/filing';
import type { Glossary } from '../../glossary/glossary';
import type { Model } from '../../inference/model';
import type { Vocabulary } from '../../inference/vocabulary';
import { executeAsPrinted } from '../../program/finqa';
import { figuresOf } from '../../program/operands';
import type { Program, Value } from '../../program/program';
import { ProgramError } from '../../program/programError';
import { indexOf } from '../../retrieval/factIndex';
import { queryOf } from '../../retrieval/query';
import type { RankedFact, RetrievedDefinition } from '../../retrieval/retrieved';
import { beamSearch } from './beamSearch';
import { generatorInput } from './generatorInput';
import { resultSize } from './resultSize';
import { ABSENT, grammarOf, programOf, START } from './symbols';

export interface GeneratorModels {
  vocabulary: Vocabulary;
  encoder: Model<'memory' | 'sizes'>;
  decoder: Model<'choices'>;
}

/** A program over numbers as printed, as FinQA writes them. */
export interface Decoded {
  program: Program;
  printedValue: Value;
  probability: number;
}

export interface Decoding {
  /** Likeliest first. */
  programs: Decoded[];
  /** The probability that the facts hold no answer. */
  absent: number;
}

export interface DecodeRequest {
  question: string;
  filing: Filing;
  facts: RankedFact[];
  definitions: RetrievedDefinition[];
  /** Off for FinQA, where every question has an answer and none is a lookup. */
  lookups: boolean;
  signal?: AbortSignal;
}

/** How much the size of a result, and the retriever's scores for the facts it uses, weigh beside the decoder. */
const WEIGHTS = { size: 0.3, facts: 0.5 };

/** Encodes the input once, searches for programs, and reweighs those that execute. */
export async function decodeQuestion(
  { question, filing, facts, definitions, lookups, signal }: DecodeRequest,
  { vocabulary, encoder, decoder }: GeneratorModels,
  glossary: Glossary,
): Promise<Decoding> {
  const input = generatorInput(facts, definitions, { query: queryOf(question, indexOf(filing), glossary), vocabulary });
  const { memory, sizes } = await encoder.run(encoderInputs([input], vocabulary));
  const roles = { data: Int32Array.from(input, (token) => token.features.role ?? 0), dims: [1, input.length] };

  async function next(prefixes: number[][]): Promise<Float32Array[]> {
    const data = Int32Array.from(prefixes.flatMap((prefix) => [START, ...prefix]));
    const chosen = { data, dims: [prefixes.length, data.length / prefixes.length] };
    const { choices } = await decoder.run({ memory, roles, chosen });
    const width = choices.data.length / prefixes.length;
    return prefixes.map((_, row) => choices.data.subarray(row * width, (row + 1) * width));
  }

  let absent = 0;
  let mass = 0;
  const weighed: Decoded[] = [];
  for (const { chosen, logProbability } of await beamSearch(grammarOf(input, lookups), next, signal)) {
    if (chosen[0] === ABSENT) {
      absent = Math.exp(logProbability);
      continue;
    }
    const program = programOf(chosen.slice(0, -1), input);
    const printedValue = resultOf(program);
    if (printedValue === undefined) continue;
    const fit = WEIGHTS.size * sizes.data[resultSize(printedValue)]! + WEIGHTS.facts * support(program, facts);
    weighed.push({ program, printedValue, probability: Math.exp(logProbability + fit) });
    mass += Math.exp(logProbability);
  }

  // Reweighing moves belief among the programs found; it adds none.
  const total = weighed.reduce((sum, { probability }) => sum + probability, 0);
  const programs = weighed.map((each) => ({ ...each, probability: (each.probability * mass) / total }));
  return { programs: programs.sort((a, b) => b.probability - a.probability), absent };
}

/** A program that uses no figure has no tie to the filing, and gets no result. */
function resultOf(program: Program): Value | undefined {
  try {
    return figuresOf(program).length > 0 ? executeAsPrinted(program) : undefined;
  } catch (error) {
    if (error instanceof ProgramError) return undefined;
    throw error;
  }
}

/** The mean log-probability that the retriever gave to the facts that a program uses. */
function support(program: Program, facts: RankedFact[]): number {
  const ids = new Set(figuresOf(program).map((figure) => figure.factId));
  const used = facts.filter(({ fact }) => ids.has(fact.id));
  return used.reduce((sum, { score }) => sum + Math.log(score), 0) / used.length;
}

/** The likeliest program among those for the result that holds most probability in all. */
export function likeliestByResult(programs: Decoded[]): Decoded | undefined {
  const resultKey = ({ printedValue }: Decoded): string =>
    typeof printedValue === 'number' ? printedValue.toPrecision(8) : printedValue;
  const totals = new Map<string, number>();
  for (const each of programs) totals.set(resultKey(each), (totals.get(resultKey(each)) ?? 0) + each.probability);
  const best = Math.max(...totals.values());
  return programs.find((each) => totals.get(resultKey(each)) === best);
}
