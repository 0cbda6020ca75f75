import type { Comparison, RanAnswer } from '../../worksheet/comparison';

/** The analyst's corrections to a worksheet's results, each under what it corrects. Plain data. */
export type Corrections = Record<string, RanAnswer>;

/** A correction lapses when the worksheet or its filing changes what the answer was worked from. */
export function correctionKey({ filing, question, program }: RanAnswer): string {
  return JSON.stringify([filing, question, program]);
}

export function corrected({ columns, ...rest }: Comparison, corrections: Corrections): Comparison {
  return {
    ...rest,
    columns: columns.map((column) => ({
      ...column,
      answers: column.answers.map((answer) => answer && (corrections[correctionKey(answer)] ?? answer)),
    })),
  };
}
