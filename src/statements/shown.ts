import type { Printed } from '../binding/expressions/recasts';
import type { Figure } from '../filing/filing';
import { describePage } from '../filing/pageName';
import { byIssue, describeListing, type Listing } from '../library/listing';
import { describePeriod } from '../period/period';
import { display } from '../program/display';
import { figuresOf } from '../program/operands';
import { cellText, describeNotation, notationFor, type Notation } from './notation';
import { isDerived, type Cell, type Row, type Sheet } from './statement';

/** A cell in words. */
export interface ShownCell {
  text: string;
  value: number;
  /** The value in full: `$391,035 million`. */
  display: string;
  /** How it is worked out, where no filing prints it. */
  working?: string;
  /** The filings that it comes from, with their pages. */
  sources: string[];
  /** Both values of each figure that filings disagree on, the later first. */
  recasts: { label: string; values: { display: string; source: string }[] }[];
  /** It stands out from its row or its statement by being worked out. A ratio always is, and so has no mark. */
  derived: boolean;
  doubtful: boolean;
  notes: string[];
}

/** A sheet in words, for a terminal or a page. Plain data. */
export interface ShownSheet {
  title: string;
  /** `USD in millions`. */
  units: string;
  columns: { title: string; subtitle?: string; end?: string }[];
  rows: (Pick<Row, 'label' | 'kind' | 'depth'> & { cells: (ShownCell | null)[] })[];
  notes: string[];
}

export type ListingOf = (filing: string) => Listing | undefined;

const MOST_STEPS_SHOWN = 3;

export function sourceOf(figure: Figure, listing: Listing | undefined): string {
  return [listing ? describeListing(listing) : 'The filing', describePage(figure)].filter(Boolean).join(', ');
}

function printing({ figure, value, listing }: Printed): { display: string; source: string } {
  return { display: display(value, figure.unit, {}, figure.scale ?? undefined), source: sourceOf(figure, listing) };
}

function shownCell(cell: Cell, notation: Notation, listingOf: ListingOf, isMarked: boolean): ShownCell {
  const { steps, formula, notes, display: whole } = cell.answer;
  const stepsText =
    steps.length <= MOST_STEPS_SHOWN ? steps.map(({ text }) => text).join('; ') : `${steps.length} steps`;
  const recasts = cell.recasts.map(({ period, used, other }) => ({
    label: `${used.figure.label}, ${describePeriod({ ...period, end: undefined })}`,
    values: [used, other].sort((a, b) => byIssue(b.listing, a.listing)).map(printing),
  }));
  return {
    text: cellText(cell, notation),
    value: cell.value,
    display: whole,
    ...(isDerived(cell) && { working: formula?.expression.replace(/[[\]]/g, '') ?? stepsText }),
    sources: [...new Set(figuresOf(steps).map((figure) => sourceOf(figure, listingOf(figure.filing))))],
    recasts,
    derived: isMarked && isDerived(cell),
    doubtful: cell.doubtful,
    // The note on a recast names its figure first, and says what `recasts` does.
    notes: notes.filter((note) => !cell.recasts.some(({ used }) => note.startsWith(`"${used.figure.label}"`))),
  };
}

/** @param isAmounts It is a statement's amounts, and not ratios, shares or growth. */
export function shownSheet(sheet: Sheet, listingOf: ListingOf, isAmounts: boolean): ShownSheet {
  const notation = notationFor(sheet.rows);
  return {
    title: sheet.title,
    units: describeNotation(notation, sheet.rows),
    columns: sheet.columns.map(({ title, subtitle, end }) => ({ title, subtitle, end })),
    rows: sheet.rows.map(({ label, kind, depth, cells }) => ({
      label,
      kind,
      depth,
      cells: cells.map((cell) => (cell ? shownCell(cell, notation, listingOf, isAmounts) : null)),
    })),
    notes: sheet.notes ?? [],
  };
}
