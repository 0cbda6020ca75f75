import type { Entry } from './redline';

export const CHANGE_NAMES = { added: 'added', removed: 'removed', changed: 'reworded', same: 'unchanged' } as const;

/** `3 added, 1 removed, 12 reworded`. Empty where the wording is the same. */
export function countsOf(entries: Entry[]): string {
  return (['added', 'removed', 'changed'] as const)
    .map((kind) => ({ kind, count: entries.filter(({ change, folded }) => change === kind && !folded).length }))
    .flatMap(({ kind, count }) => (count > 0 ? `${count} ${CHANGE_NAMES[kind]}` : []))
    .join(', ');
}

export function describeFolded(count: number): string {
  return `${count} ${count === 1 ? 'paragraph or row differs' : 'paragraphs or rows differ'} only in dates and amounts`;
}

/** `Paragraphs: 3 added, 12 reworded. 4 paragraphs or rows differ only in dates and amounts.` */
export function summaryOf(entries: Entry[]): string {
  const counts = countsOf(entries);
  const folded = entries.filter((entry) => entry.folded).length;
  if (!counts && !folded) return 'Nothing differs.';
  const wording = counts ? `Paragraphs: ${counts}.` : 'The wording is the same.';
  return folded ? `${wording} ${describeFolded(folded)}.` : wording;
}
