import type { Filing } from '../../src/filing/filing';

/** Each row that has figures, as "label: 2024=1200000000 2023=1100000000". */
export function rowsOf({ facts }: Filing): string[] {
  return facts.flatMap(({ row, figures }) => {
    if (!row || figures.length === 0) return [];
    return `${row.label}: ${figures.map(({ period, value }) => `${period?.fiscalYear ?? '?'}=${value}`).join(' ')}`;
  });
}

export function sentencesOf({ facts }: Filing): string[] {
  return facts.flatMap(({ kind, text }) => (kind === 'sentence' ? text : []));
}

/** What the file has at each figure's `sourceSpan`, with white space collapsed. */
export function inPlace({ facts }: Filing, file: string): string[] {
  return facts
    .flatMap(({ figures }) => figures)
    .map(({ sourceSpan }) => file.slice(sourceSpan?.start ?? 0, sourceSpan?.end ?? 0).replace(/\s+/g, ' '));
}

/** The rows that every format's version of the same small table must give. */
export const SALES_AND_COSTS = [
  'Net sales: 2024=1200000000 2023=1100000000',
  'Cost of sales: 2024=-700000000 2023=-650000000',
];
