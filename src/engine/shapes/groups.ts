import type { Figure, Filing } from '../../filing/filing';
import { financialsOf, type Financials } from '../../financials/financials';
import { linesOf, type Line } from '../../financials/lines/lines';
import type { Axis, Breakdown, BreakdownLine, Part } from '../../financials/meaning';
import { periodFit } from '../../financials/periodFit';
import { haveSameSize } from '../../financials/rounding';
import type { Glossary } from '../../glossary/glossary';
import type { Period } from '../../period/period';
import { distinct } from '../derived';

/** Figures that stand side by side as the parts of something. */
export interface Group {
  axis?: Axis;
  lines: BreakdownLine[];
  /** Its parts add up to the figure that was asked about. */
  foots: boolean;
  /** It was found from that figure, and not from the question's words. */
  ofWhole: boolean;
  /** It goes below its subtotals. */
  detailed?: boolean;
  /** How many of the members that revenue is split into it has. */
  known?: number;
}

const NO_BUSINESS =
  /\b(?:eliminat\w+|intersegment|inter-?company|corporate|unallocated|reconcil\w+|hedging|consolidating|less\b|allowance)/i;
/** The share of a total that its members may leave out, as hedging gains are left out of revenue by region. */
const UNALLOCATED = 0.03;
const TOTAL = /^(?:sub)?total\b|^consolidated\b/i;
const PERIOD_WORDS =
  /\(.*?\)|\b(?:(?:fiscal |for the )?years?|(?:three|six|nine|twelve) months|quarter) ended\b.*?\d{4}|\b(?:19|20)\d\d\b/gi;

export function membersOf({ lines }: Group): BreakdownLine[] {
  return lines.filter(({ role }) => role === 'member');
}

export function figureIn({ figures }: BreakdownLine, period: Period, filing: Filing): Figure | undefined {
  const fits = figures.map((figure) => ({
    figure,
    fit: figure.change ? -Infinity : periodFit(figure, period, filing),
  }));
  return fits.filter(({ fit }) => fit > -Infinity).sort((a, b) => b.fit - a.fit)[0]?.figure;
}

function roleOf(name: string): BreakdownLine['role'] {
  return TOTAL.test(name) ? 'total' : NO_BUSINESS.test(name) ? 'corporate' : 'member';
}

/** A figure with its other periods, which a table by columns prints in other rows. */
function lineOf(figure: Figure, byColumn: boolean, filing: Filing): BreakdownLine {
  const lines = linesOf(filing);
  const line = lines.of(figure);
  const label = figure.label || (figure.parents.at(-1) ?? '');
  const name = byColumn ? figure.header.replace(PERIOD_WORDS, '').trim() : label;
  const isTwin = (other: Line): boolean =>
    other.fact.row?.table === line?.fact.row?.table &&
    other.label === line?.label &&
    other.figures[0]?.column === figure.column;
  const figures = byColumn ? lines.all.filter(isTwin).flatMap((other) => other.figures) : line?.figures;
  return { name, role: roleOf(name), figures: distinct([figure, ...(figures ?? [])]) };
}

/** A total's parts as its table prints them: at the first level, and down to the last if there are subtotals. */
function partsOfTotal(total: Figure, financials: Financials): Group[] {
  const parts = financials.partsOf(total);
  if (parts.length < 2) return [];
  const { filing } = financials;
  const byColumn = parts.every(({ figure }) => figure.factId === total.factId);
  const plain = ({ figure, sign }: Part): BreakdownLine => {
    const line = lineOf(figure, byColumn, filing);
    return { ...line, role: sign < 0 ? 'elimination' : line.role === 'total' ? 'member' : line.role };
  };
  const opened = (part: Part): BreakdownLine[] => {
    const inner = financials.partsOf(part.figure);
    const isAcross = inner.every(({ figure }) => figure.factId === part.figure.factId);
    const isDifference = inner.some(({ figure, sign }) => sign < 0 && !NO_BUSINESS.test(figure.label));
    return inner.length < 2 || isAcross !== byColumn || isDifference
      ? [plain(part)]
      : [...inner.flatMap(opened), { ...plain(part), role: 'subtotal' }];
  };
  const last: BreakdownLine = { ...lineOf(total, byColumn, filing), role: 'total' };
  const axis = financials.meaningOf(parts[0]!.figure).members.at(-1)?.axis;
  const [first, all] = [parts.map(plain), parts.flatMap(opened)];
  const group = { axis, foots: true, ofWhole: true };
  return [
    ...(all.length > first.length ? [{ ...group, lines: [...all, last], detailed: true }] : []),
    { ...group, lines: [...first, last] },
  ];
}

/** Whether a line item's breakdown is of this figure of it. Segments' profits need not add up to the company's. */
function splits({ axis, item, lines }: Breakdown, whole: Figure, financials: Financials): boolean {
  const { period } = whole;
  const company = item && period && financials.figureFor(item, period)?.figure;
  if (!period || (axis === 'segment' && company && haveSameSize(company, whole))) return true;
  const valuesOf = (roles: string[]): number[] =>
    lines.flatMap((line) =>
      roles.includes(line.role) ? (figureIn(line, period, financials.filing)?.value ?? []) : [],
    );
  const sum = valuesOf(['member', 'corporate', 'elimination']).reduce((all, each) => all + each, 0);
  return [sum, ...valuesOf(['total'])].some((value) => Math.abs(Math.abs(value / whole.value) - 1) < UNALLOCATED);
}

function fromBreakdown({ axis, lines, foots }: Breakdown): Group {
  return { axis, lines, foots, ofWhole: true };
}

/** The ways in which a filing splits a figure: by its members, and wherever it or one of its parts is printed as a total. */
export function groupsOf(whole: Figure, filing: Filing, glossary: Glossary): Group[] {
  const financials = financialsOf(filing, glossary);
  const depth = financials.meaningOf(whole).members.length;
  const breakdowns = financials
    .breakdownsOf(whole)
    .filter((each) => each.within.length === depth && splits(each, whole, financials));
  const { item } = financials.meaningOf(whole);
  const repeats = financials
    .repeatsOf(whole)
    .filter((other) => [item, undefined].includes(financials.meaningOf(other).item) || !item);
  const totals = [whole, ...repeats].flatMap((total) => partsOfTotal(total, financials));
  const parts = totals
    .filter(({ lines }) => lines.every(({ role }) => role !== 'elimination'))
    .flatMap(({ lines }) => lines.flatMap(({ role, figures }) => (role === 'total' ? [] : figures[0]!)));
  const ofParts = distinct(parts.flatMap((part) => financials.repeatsOf(part))).flatMap((total) =>
    partsOfTotal(total, financials),
  );
  return [
    ...totals,
    ...breakdowns.map(fromBreakdown),
    ...ofParts.map((group) => ({ ...group, foots: false, ofWhole: false })),
  ];
}

/** The figures that a metric adds up, as total debt does its kinds of borrowing. */
export function groupOfTerms(figures: Figure[], filing: Filing): Group {
  return { lines: figures.map((figure) => lineOf(figure, false, filing)), foots: true, ofWhole: true };
}

/** The rows beside a figure's own as far as a total, and the columns beside its own in its row. */
export function neighboursOf(figure: Figure, filing: Filing): Group[] {
  const lines = linesOf(filing);
  const { fact } = lines.of(figure) ?? {};
  const table = fact?.row && filing.tables[fact.row.table];
  if (!table || figure.column === undefined) return [];
  const isAlike = (other: Figure | undefined): other is Figure =>
    other?.unit.kind === figure.unit.kind && !other.change;
  const down = table.rows.map(({ cells }) => cells[figure.column!]?.figure).filter(isAlike);
  const isTotal = (each: Figure): boolean => lines.of(each)?.fact.row?.total === true;
  const at = down.indexOf(figure);
  const from = down.findLastIndex((each, row) => row < at && isTotal(each)) + 1;
  const to = down.findIndex((each, row) => row >= at && isTotal(each));
  const rows = down
    .slice(from, to < 0 ? undefined : to + 1)
    .filter((each) => isTotal(each) || isTotal(figure) || each.parents.join() === figure.parents.join());
  const across = lines
    .ofFact(fact.id)
    .map(({ figures }) => figures[0])
    .filter(isAlike);
  const inRows = rows.map((each) => ({
    ...lineOf(each, false, filing),
    ...(isTotal(each) && { role: 'total' as const }),
  }));
  return [inRows, across.map((each) => lineOf(each, true, filing))].map((group) => ({
    lines: group,
    foots: false,
    ofWhole: false,
  }));
}

/** What to call each line. A name that two lines share, such as "Current", takes the heading that it stands under. */
export function labelsOf(lines: BreakdownLine[]): string[] {
  return lines.map(({ name, role, figures }) => {
    const heading = figures[0]?.parents.at(-1)?.replace(/:$/, '');
    const isShared = lines.filter((other) => other.name === name).length > 1;
    if (isShared && heading) return `${name || 'Total'} (${heading})`;
    return role === 'member' ? name.replace(/^total (?=\S)/i, '') : name || 'Total';
  });
}
