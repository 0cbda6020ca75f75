import type { Figure, Filing } from '../../src/filing/filing';

export interface Agreement {
  /** Figures in the reference. */
  of: number;
  /** Those for which the twin has a row of the same label with the same digits. */
  found: number;
  /** Those for which the twin also has the same sign, scale and fiscal year. */
  agreed: number;
  /** Reference figures that were found and read differently, each beside the twin's reading. */
  differing: [reference: Figure, twin: Figure][];
  missing: Figure[];
}

export interface TwinScores {
  statements: Agreement;
  tables: Agreement;
}

/** Converters differ in spacing, punctuation and footnote marks, so a label is compared by its letters. */
function keyOf({ label, number }: Figure): string {
  return `${label.toLowerCase().replace(/\(\w\)|[^a-z]/g, '')} ${Math.abs(number)}`;
}

/** Zeros are left out: any dash would match any other. */
function tableFigures({ tables }: Filing, statementsOnly: boolean): Figure[] {
  return tables
    .filter(({ statement }) => !statementsOnly || statement !== undefined)
    .flatMap(({ rows }) => rows.flatMap(({ cells }) => cells.flatMap(({ figure }) => (figure?.number ? figure : []))));
}

function agreementOf(twin: Figure[], reference: Figure[]): Agreement {
  const byKey = new Map<string, Figure[]>();
  for (const figure of twin) byKey.set(keyOf(figure), [...(byKey.get(keyOf(figure)) ?? []), figure]);
  const differing: Agreement['differing'] = [];
  const missing: Figure[] = [];
  for (const figure of reference) {
    const [first, ...others] = byKey.get(keyOf(figure)) ?? [];
    const agrees = ({ value, period }: Figure): boolean =>
      value === figure.value && period?.fiscalYear === figure.period?.fiscalYear;
    if (!first) missing.push(figure);
    else if (![first, ...others].some(agrees)) differing.push([figure, first]);
  }
  const found = reference.length - missing.length;
  return { of: reference.length, found, agreed: found - differing.length, differing, missing };
}

export function compareTwins(twin: Filing, reference: Filing, fiscalYear?: number): TwinScores {
  const compare = (statementsOnly: boolean): Agreement =>
    agreementOf(
      tableFigures(twin, statementsOnly),
      tableFigures(reference, statementsOnly).filter(
        ({ period }) => fiscalYear === undefined || period?.fiscalYear === fiscalYear,
      ),
    );
  return { statements: compare(true), tables: compare(false) };
}
