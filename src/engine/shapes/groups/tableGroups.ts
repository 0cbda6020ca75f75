import type { Figure, Table } from '../../../filing/filing';
import type { Financials } from '../../../financials/financials';
import { linesOf } from '../../../financials/lines/lines';
import type { BreakdownLine, Part } from '../../../financials/meaning';
import { remember } from '../../../financials/remember';
import { undated } from '../../../financials/undated';
import { distinct } from '../../derived';
import { membersOf, type Group, type Origin } from './group';
import { NO_BUSINESS, ownNames, roleOf, TOTAL } from './lineNames';
import { overPeriods } from './otherPeriods';

const BARE_TOTAL = /^(?:(?:sub)?total|worldwide|ww|)$/i;
const WHAT_IS_LEFT = /\b(?:profit|margin|income|earnings|loss|net|ebit(?:da)?)\b/i;
const MOST_BELOW = 40;
/** A smaller number is too often the sum of its neighbours by chance. */
const LEAST_TELLING = 50;
export const EQUITY = /equity|deficit|(?:common|preferred) (?:stock|shares)|noncontrolling|commitments/i;

/** The first few of some figures, if they add up to a total. */
function partsAtStart(figures: Figure[], total: Figure): Figure[] {
  const unit = 10 ** (total.scale ?? 0);
  let sum = 0;
  const last = figures
    .slice(0, MOST_BELOW)
    .findIndex(({ value }, at) => Math.abs((sum += value) - total.value) <= unit * Math.sqrt(at) && at > 0);
  const parts = figures.slice(0, last + 1);
  return Math.abs(total.number) < LEAST_TELLING || parts.some(({ value }) => value === total.value) ? [] : parts;
}

/** Every way in which one table sets figures side by side. */
export class TableGroups {
  readonly found: Group[] = [];
  private readonly figures = new Map<Figure, Figure[]>();

  constructor(
    table: Table,
    private readonly financials: Financials,
    isWanted: (figure: Figure) => boolean,
  ) {
    const grid = table.rows.map(({ cells }) =>
      cells.map(({ figure }) => (figure && isWanted(figure) ? figure : undefined)),
    );
    const lines = linesOf(financials.filing);
    const columns = table.headers.map((_, column) => grid.flatMap((row) => row[column] ?? []));
    const rows = grid.map((row) => row.filter((figure) => figure !== undefined));
    for (const figure of rows.flat()) this.addSum(figure);
    // Columns that differ only in their dates give the same groups.
    for (const column of distinct(columns, (each) => each.map((figure) => lines.of(figure)?.figures[0]?.id).join()))
      for (const unit of new Set(column.map(({ unit }) => unit.kind)))
        this.addDown(
          column.filter((figure) => figure.unit.kind === unit),
          table,
        );
    for (const row of rows) this.addAcross(distinct(row, (figure) => lines.of(figure)));
  }

  private isTotal(figure: Figure): boolean {
    const parts = this.financials.partsOf(figure);
    const { row } = linesOf(this.financials.filing).of(figure)?.fact ?? {};
    return (
      Boolean(row?.total) || TOTAL.test(figure.label) || parts.some((part) => part.figure.factId !== figure.factId)
    );
  }

  private line(figure: Figure, name: string, role = roleOf(name)): BreakdownLine {
    return { name, role, figures: remember(this.figures, figure, () => overPeriods(figure, this.financials.filing)) };
  }

  /** A subtotal among its peers goes by the heading that it closes: "Aerospace", and not "Net Aerospace sales". */
  private row(figure: Figure): BreakdownLine {
    const heading = figure.parents.at(-1)?.replace(/:$/, '') ?? '';
    const closes =
      heading !== '' && (BARE_TOTAL.test(figure.label) || (this.isTotal(figure) && figure.label.includes(heading)));
    const name = closes ? heading : figure.label;
    return this.line(figure, name, NO_BUSINESS.test(name) ? 'corporate' : 'member');
  }

  private add(origin: Origin, lines: BreakdownLine[], total?: Figure, foots = false): void {
    const last = total ? [this.line(total, origin === 'across' ? 'Total' : total.label, 'total')] : [];
    if (membersOf({ lines }).length > 1) this.found.push({ origins: [origin], lines: [...lines, ...last], foots });
  }

  /** A total's parts: at the first level, and down to the last if there are subtotals. */
  private addSum(total: Figure): void {
    const parts = this.financials.partsOf(total);
    if (parts.length < 2) return;
    const isBeside = ({ figure }: Part, whole: Figure): boolean => figure.factId === whole.factId;
    if (parts.every((part) => isBeside(part, total))) {
      const names = ownNames(parts.map(({ figure }) => figure.header));
      const lines = parts.map(({ figure, sign }, at) =>
        this.line(figure, names[at]!, sign < 0 ? 'elimination' : NO_BUSINESS.test(names[at]!) ? 'corporate' : 'member'),
      );
      return this.add('across', lines, total, true);
    }
    const plain = ({ figure, sign }: Part): BreakdownLine => ({
      ...this.row(figure),
      ...(sign < 0 && { role: 'elimination' }),
    });
    const opened = (part: Part): BreakdownLine[] => {
      const inner = this.financials.partsOf(part.figure);
      const isDifference = inner.some(({ figure, sign }) => sign < 0 || figure.value * part.figure.value < 0);
      const isNet = isDifference && inner.some(({ figure }) => /^(?:less|accumulated|allowance)/i.test(figure.label));
      return inner.length < 2 || isNet || inner.some((each) => each.sign < 0 || isBeside(each, part.figure))
        ? [plain(part)]
        : [...inner.flatMap(opened), this.line(part.figure, part.figure.label, 'subtotal')];
    };
    const leaves = parts.flatMap(opened);
    this.add('parts', parts.map(plain), total, true);
    if (leaves.length > parts.length) this.add('leaves', leaves, total, true);
  }

  private addDown(column: Figure[], { statement }: Table): void {
    const rows = (figures: Figure[]): BreakdownLine[] => figures.map((figure) => this.row(figure));
    let run: Figure[] = [];
    for (const figure of column) {
      const isTotal = this.isTotal(figure);
      if (isTotal || figure.parents.join() !== run[0]?.parents.join()) {
        this.add('run', rows(run), isTotal ? figure : undefined);
        run = [];
      }
      if (!isTotal) run.push(figure);
    }
    this.add('run', rows(run));
    const plain = column.filter((figure) => !this.isTotal(figure));
    const headings = new Set(column.flatMap(({ parents }) => parents));
    const totals = this.addTotalsAbove(column, (figure) => this.row(figure));
    if (!statement) this.add('rows', rows(plain.filter((each) => !totals.has(each) && !headings.has(each.label))));
    if (statement === 'balance') this.addLiabilities(column, plain);
    this.addRepeated(column);
  }

  /** A row that is printed under several headings, as "Worldwide" is under each product. */
  private addRepeated(column: Figure[]): void {
    const nameOf = ({ parents }: Figure): string => undated(parents.at(-1)!);
    const lineOf = (figure: Figure): BreakdownLine => this.line(figure, nameOf(figure));
    const labelOf = ({ label }: Figure): string => label.replace(/\(.*?\)|\b(?:income|loss|profit)\b|\W/gi, '');
    const headed = column.filter((figure) => figure.parents.length > 0 && nameOf(figure) !== '');
    for (const label of new Set(headed.map(labelOf))) {
      const figures = headed.filter((figure) => labelOf(figure) === label);
      const totals = this.addTotalsAbove(figures, lineOf);
      const parts = figures.filter((figure) => !totals.has(figure));
      for (const outer of new Set([undefined, ...parts.map(({ parents }) => parents.at(-2))])) {
        const some = parts.filter(({ parents }) => outer === undefined || parents.at(-2) === outer);
        if (distinct(some, nameOf).length === some.length) this.add('repeated', some.map(lineOf));
      }
    }
  }

  /** Some tables print a total above its parts, which may be such totals in turn. Gives the totals. */
  private addTotalsAbove(column: Figure[], lineOf: (figure: Figure) => BreakdownLine): Set<Figure> {
    const leaves = new Map<Figure, Figure[]>();
    // The last part of a total that stands above it looks like the difference of the rows before.
    const isClosing = (figure: Figure): boolean =>
      !leaves.has(figure) &&
      lineOf(figure).name === figure.label &&
      this.isTotal(figure) &&
      (WHAT_IS_LEFT.test(figure.label) ||
        this.financials.partsOf(figure).every(({ sign, figure: part }) => sign > 0 || part.factId === figure.factId));
    let tops: Figure[] = [];
    for (const total of column.toReversed()) {
      const parts = partsAtStart(tops, total);
      const isFound = parts.length > 0 && !parts.some(isClosing);
      tops = [total, ...tops.slice(isFound ? parts.length : 0)];
      if (!isFound) continue;
      const last = { ...lineOf(total), role: 'total' as const };
      const below = parts.flatMap((part) => leaves.get(part) ?? part);
      leaves.set(total, below);
      this.add('parts', [...parts.map(lineOf), last], undefined, true);
      if (below.length > parts.length) this.add('leaves', [...below.map(lineOf), last], undefined, true);
    }
    if (leaves.size > 1) {
      const [open, total] = [tops.filter((figure) => !isClosing(figure)), tops.findLast(isClosing)];
      this.add('tops', open.map(lineOf), total);
      this.add('leaves', open.flatMap((figure) => leaves.get(figure) ?? figure).map(lineOf), total);
    }
    return new Set(leaves.keys());
  }

  /** Many balance sheets print no total for their liabilities. */
  private addLiabilities(column: Figure[], plain: Figure[]): void {
    if (column.some(({ label }) => /^total liabilities$/i.test(label))) return;
    const claims = column.slice(column.findIndex(({ label }) => /^total assets/i.test(label)) + 1);
    const end = claims.findIndex(({ label, parents }) =>
      EQUITY.test(`${label} ${parents.at(-1) ?? ''}`.replace(/liabilities.*equity/i, '')),
    );
    if (claims.length === column.length || end < 0) return;
    const lines = claims.slice(0, end).flatMap((figure) => (plain.includes(figure) ? this.row(figure) : []));
    this.add('leaves', [...lines, { name: 'Total liabilities', role: 'total', figures: [] }]);
  }

  private addAcross(row: Figure[]): void {
    for (const unit of new Set(row.map(({ unit }) => unit.kind))) {
      const figures = row.filter((figure) => figure.unit.kind === unit && undated(figure.header) !== '');
      const names = figures.length > 1 ? ownNames(figures.map(({ header }) => header)) : [];
      const lines = names.map((name, at) => this.line(figures[at]!, name));
      if (new Set(names).size === names.length) this.add('across', lines);
    }
  }
}
