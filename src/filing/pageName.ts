import type { Place } from './filing';

/** "PDF page 55 (printed 53)", or "PDF page 55" where the page prints no other number. Undefined outside a PDF. */
export function describePage({ page, printedPage }: Pick<Place, 'page' | 'printedPage'>): string | undefined {
  if (page === undefined) return undefined;
  return printedPage === undefined ? `PDF page ${page}` : `PDF page ${page} (printed ${printedPage})`;
}
