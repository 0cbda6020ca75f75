import type { Filing } from '../../filing/filing';
import type { Glossary } from '../../glossary/glossary';
import type { Model } from '../../inference/model';
import type { Vocabulary } from '../../inference/vocabulary';
import { executeAsPrinted } from '../../program/finqa';
import { figuresOf } from '../../program/operands';
import type { Program } from '../../program/program';
import { ProgramError } from '../../program/programError';
import { encoderInputs } from '../../retrieval/encoding/encoderInputs';
import { indexOf } from '../../retrieval/factIndex';
import { queryOf } from '../../retrieval/query';
import type { RankedFact, RetrievedDefinition } from '../../retrieval/retrieved';
import { beamSearch } from './beamSearch';
import { generatorInput } from './generatorInput';
import { ABSENT, grammarOf, programOf, START } from './symbols';

export interface GeneratorModels {
  vocabulary: Vocabulary;
  encoder: Model<'memory'>;
  decoder: Model<'choices'>;
}

/** A program over numbers as printed, as FinQA writes them. */
export interface Decoded {
  program: Program;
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

/** Encodes the input once for all beams, and searches for programs. */
export async function decodeQuestion(
  { question, filing, facts, definitions, lookups, signal }: DecodeRequest,
  { vocabulary, encoder, decoder }: GeneratorModels,
  glossary: Glossary,
): Promise<Decoding> {
  const input = generatorInput(facts, definitions, { query: queryOf(question, indexOf(filing), glossary), vocabulary });
  const { memory } = await encoder.run(encoderInputs([input], vocabulary));
  const roles = { data: Int32Array.from(input, (token) => token.features.role ?? 0), dims: [1, input.length] };

  async function next(prefixes: number[][]): Promise<Float32Array[]> {
    const data = Int32Array.from(prefixes.flatMap((prefix) => [START, ...prefix]));
    const chosen = { data, dims: [prefixes.length, data.length / prefixes.length] };
    const { choices } = await decoder.run({ memory, roles, chosen });
    const width = choices.data.length / prefixes.length;
    return prefixes.map((_, row) => choices.data.subarray(row * width, (row + 1) * width));
  }

  const decoding: Decoding = { programs: [], absent: 0 };
  for (const { chosen, logProbability } of await beamSearch(grammarOf(input, lookups), next, signal)) {
    const probability = Math.exp(logProbability);
    const program = chosen[0] === ABSENT ? undefined : programOf(chosen.slice(0, -1), input);
    if (program === undefined) decoding.absent = probability;
    else if (isUsable(program)) decoding.programs.push({ program, probability });
  }
  return decoding;
}

/** It must execute, and be tied to the filing by at least one figure. */
function isUsable(program: Program): boolean {
  try {
    executeAsPrinted(program);
  } catch (error) {
    if (error instanceof ProgramError) return false;
    throw error;
  }
  return figuresOf(program).length > 0;
}
