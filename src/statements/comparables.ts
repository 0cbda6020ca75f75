import { calendarNotes, currencyClash, type PeerAnswer } from '../engine/across/peerValue';
import { derived } from '../engine/derived';
import { groupBy } from '../financials/groupBy';
import { remember } from '../financials/remember';
import { latestFiling, type Company } from '../library/company';
import type { Period } from '../period/period';
import { periodName } from '../period/name';
import { yearsBefore } from '../period/shift';
import { constantProgram, joined } from '../program/joining';
import type { Task } from '../task';
import { entriesOf, type Entry } from './layout';
import { growthOf } from './measures';
import { currencyOf } from './notation';
import { pause } from './pause';
import { titleOf, trailing } from './periods';
import { heading, withoutEmptyRows, workedFrom, type Cell, type Column, type Row, type Sheet } from './statement';
import type { Statements } from './statements';

/** Each company's latest fiscal year, its latest twelve months, or one fiscal year for all. */
export type PeerPeriod = 'latest' | 'trailing' | number;

export const MEDIAN = 'Median';
const FEWEST_FOR_A_MEDIAN = 3;
const REVENUE_GROWTH: Entry = { item: 'revenue', label: 'Revenue growth' };
const SIZE: Entry[] = [{ item: 'revenue' }, REVENUE_GROWTH, { item: 'net income' }, { item: 'total assets' }];

/** Companies that are compared have all their filings in memory at once. */
const MOST_FILINGS = 80;

/** Why some companies cannot be compared or put in one workbook, if they cannot. */
export function tooManyToCompare(companies: Company[]): string | undefined {
  const count = companies.flatMap(({ filings }) => filings).length;
  if (companies.length < 2 || count <= MOST_FILINGS) return undefined;
  return `These companies have ${count} filings, and at most ${MOST_FILINGS} can be compared at once. Choose fewer companies or years.`;
}

function yearsOf(statements: Statements): number[] {
  const income = statements.itemRow({ item: 'net income' }, statements.columns('years'));
  return statements.columns('years').flatMap(({ period }, at) => (income.cells[at] ? period.fiscalYear : []));
}

/** The fiscal years that at least two of the companies have, newest first. */
export function sharedYears(peers: Statements[]): number[] {
  const all = peers.flatMap(yearsOf);
  return [...new Set(all.filter((year, at) => all.indexOf(year) < at))].sort((a, b) => b - a);
}

/** A company with nothing but a 10-Q is shown for its year so far, and a note says so. */
function periodOf(statements: Statements, wanted: PeerPeriod): Period {
  if (typeof wanted === 'number') return { fiscalYear: wanted };
  const { fiscalYear = 0, quarter = 4 } = latestFiling(statements.company).period ?? {};
  const year = yearsOf(statements).at(-1);
  if (year === undefined) return quarter < 4 ? { fiscalYear, quarter, months: quarter * 3 } : { fiscalYear };
  const twelveMonths = trailing({ fiscalYear, quarter });
  const hasTwelveMonths = (): boolean =>
    statements.itemRow({ item: 'net income' }, [{ period: twelveMonths, title: '' }]).cells[0] !== undefined;
  return wanted === 'trailing' && hasTwelveMonths() ? twelveMonths : { fiscalYear: year };
}

function cellOf(statements: Statements, entry: Entry, period: Period): Cell | undefined {
  const periods = entry === REVENUE_GROWTH ? [yearsBefore(period, 1), period] : [period];
  const columns = periods.map((each) => ({ period: each, title: titleOf(each) }));
  const row = statements.itemRow(entry, columns);
  return (entry === REVENUE_GROWTH ? growthOf({ title: '', columns, rows: [row] }).rows[0] : row)?.cells.at(-1);
}

function medianOf(label: string, cells: (Cell | undefined)[]): Cell | undefined {
  const sorted = cells.filter((cell) => cell !== undefined).sort((a, b) => a.value - b.value);
  if (sorted.length < FEWEST_FOR_A_MEDIAN) return undefined;
  const middle = sorted.slice(Math.ceil(sorted.length / 2) - 1, Math.floor(sorted.length / 2) + 1);
  const [low, high] = middle.map(({ answer }) => answer);
  const program = high ? joined('divide', joined('add', low!.steps, high.steps), constantProgram(2)) : low!.steps;
  const bases = middle.map(({ answer }) => answer);
  return workedFrom(
    middle,
    derived(`${label}, median of ${sorted.length} companies`, bases, program, low!.presentation),
  );
}

/** The ratios of every kind of business among the companies, each once, the commonest kind's first. */
function groupsOf(peers: Statements[]): Map<string, Entry[]> {
  const groups = new Map([['Size and growth', SIZE]]);
  const seen = new Set<string | undefined>();
  let group: Entry[] = [];
  const kinds = [...groupBy(peers, ({ layout }) => layout)].sort(([, a], [, b]) => b.length - a.length);
  for (const entry of kinds.flatMap(([layout]) => entriesOf(layout, 'ratios'))) {
    if (entry.heading) group = remember(groups, entry.heading, () => []);
    else if (!seen.has(entry.item)) group.push(entry);
    seen.add(entry.item);
  }
  return groups;
}

/** The main ratios of some companies side by side. Amounts are left out unless all are in one currency. */
export async function compareCompanies(peers: Statements[], wanted: PeerPeriod, task: Task = {}): Promise<Sheet> {
  const periods = peers.map((statements) => periodOf(statements, wanted));
  const columns = peers.map((statements, at): Column => {
    const period = periods[at]!;
    return { period, title: statements.company.shortName, subtitle: periodName(period), end: statements.endOf(period) };
  });
  const leads = peers.flatMap((statements, at): PeerAnswer | [] => {
    const cell = cellOf(statements, { item: 'net income' }, periods[at]!);
    return cell ? { company: statements.company, answer: cell.answer } : [];
  });
  const hasMedian = peers.length >= FEWEST_FOR_A_MEDIAN;
  if (hasMedian) columns.push({ period: periods[0]!, title: MEDIAN });

  const clash = currencyClash(leads);
  const rows: Row[] = [];
  const groups = [...groupsOf(peers)];
  for (const [index, [title, entries]] of groups.entries()) {
    rows.push(heading(title, columns));
    for (const entry of entries) {
      await pause(task, title, index / groups.length);
      // A bank has no gross margin, even where one could be worked out.
      const suits = ({ layout }: Statements): boolean =>
        SIZE.includes(entry) || entriesOf(layout, 'ratios').some(({ item }) => item === entry.item);
      const cells = peers.map((each, at) => (suits(each) ? cellOf(each, entry, periods[at]!) : undefined));
      const currencies = new Set(cells.flatMap((cell) => (cell && currencyOf(cell)) ?? []));
      if (currencies.size > (clash ? 0 : 1)) continue;
      const row = peers[0]!.itemRow(entry, []);
      rows.push({ ...row, cells: hasMedian ? [...cells, medianOf(row.label, cells)] : cells });
    }
  }
  const lacking = peers.filter(({ company }) => !leads.some((lead) => lead.company === company));
  const notes = [
    ...calendarNotes(leads),
    ...(clash ? [`${clash} Only ratios are shown.`] : []),
    ...lacking.map(
      (each) =>
        `No net income of ${each.company.shortName} was found for ${periodName(periods[peers.indexOf(each)]!)}.`,
    ),
  ];
  return { title: 'Comparables', columns, rows: withoutEmptyRows(rows), notes };
}
