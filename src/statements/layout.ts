import type { Filing } from '../filing/filing';
import { financialsOf } from '../financials/financials';
import type { Glossary } from '../glossary/glossary';
import layouts from './layouts.json';
import { STATEMENT_NAMES, type StatementName } from './statement';

/** A heading, a term, or what is left of some totals after the lines that are shown. */
export interface Entry {
  heading?: string;
  item?: string;
  /** In place of the term's name. */
  label?: string;
  total?: boolean;
  /** It sets a flow against a balance, and so is worked out over twelve months even in a quarter's column. */
  yearly?: boolean;
  /** Its formula is an analyst's reading and no identity, so the list of cells has it only where it is printed. */
  estimate?: boolean;
  /** It is shown only where the filer prints it, since its formula may miss a part that is in a note. */
  printed?: boolean;
  plus?: string[];
  minus?: string[];
}

export type SheetName = StatementName | 'ratios';

export const SHEET_NAMES: SheetName[] = [...STATEMENT_NAMES, 'ratios'];

/** The lines and ratios of one kind of business. What it leaves out is as for any other. */
export interface Layout extends Partial<Record<SheetName, (string | Entry)[]>> {
  name: string;
  /** The line items that such a business prints on its primary statements. */
  marks: string[];
}

/** The last is for any business. */
const LAYOUTS: Layout[] = layouts;

export function layoutOf(filing: Filing, glossary: Glossary): Layout {
  const { period } = filing;
  const stated = new Set(
    filing.tables.flatMap(({ statement, rows }) => (statement ? rows.map((row) => row.factId) : [])),
  );
  const isStated = (name: string): boolean => {
    const term = glossary.lookup(name);
    const found = term && period && financialsOf(filing, glossary).figureFor(term, { ...period, months: undefined });
    return found !== undefined && stated.has(found.figure.factId);
  };
  return LAYOUTS.find(({ marks }) => marks.every(isStated))!;
}

export function entriesOf(layout: Layout, name: SheetName): Entry[] {
  return (layout[name] ?? LAYOUTS.at(-1)![name]!).map((entry) => (typeof entry === 'string' ? { item: entry } : entry));
}
