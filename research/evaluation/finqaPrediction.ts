import { finqaTokens } from '../../src/program/finqa';
import type { Operand, Program, Value } from '../../src/program/program';
import type { FinqaExample } from '../datasets/finqa/examples';
import type { FinqaPage } from '../datasets/finqa/page';

export interface FinqaPrediction {
  id: string;
  /** In FinQA's submission format. Only `EOF` when there is no program. */
  predicted: string[];
  /** `text_N` and `table_N`, best first. */
  ranked?: string[];
  /** A result given directly, with no program. Percentages are fractions. */
  answer?: Value;
}

/** Puts a program and a ranking of the example's fact ids into FinQA's terms. */
export function finqaPrediction(example: FinqaExample, program?: Program, rankedFacts?: string[]): FinqaPrediction {
  const page = example.finqaPage;
  const published = (program ?? []).map((step) => ({
    ...step,
    operands: step.operands.map((operand) => withPublishedLabel(operand, page)),
  }));
  const ranked = rankedFacts?.flatMap((id) => page.keys.get(id) ?? []);
  return { id: example.id, predicted: finqaTokens(published), ranked };
}

function withPublishedLabel(operand: Operand, { filing, table }: FinqaPage): Operand {
  if (operand.kind !== 'row') return operand;
  const row = filing.facts.find(({ id }) => id === operand.figures[0]?.factId)?.row;
  return { ...operand, label: (row && table[row.index]?.[0]) ?? operand.label };
}
