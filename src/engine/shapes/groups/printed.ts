import type { Figure, Table } from '../../../filing/filing';
import type { Financials } from '../../../financials/financials';
import { linesOf } from '../../../financials/lines/lines';
import type { BreakdownLine, Part, Role } from '../../../financials/meaning';
import { remember } from '../../../financials/remember';
import { undated } from '../../../financials/undated';
import { distinct } from '../../derived';
import { membersOf, type Group, type Origin } from './group';
import { overPeriods } from './otherPeriods';

const NO_BUSINESS =
  /\b(?:eliminat\w+|inter-?segment|inter-?company|unallocated|reconcil\w+|hedging|consolidating)|^(?:less|(?:valuation )?allowances?|(?:total )?accumulated (?:dep|amort)\w+|unamortized)\b|^corp\.|\bcorporate\b(?! (?:debt|notes|bonds|securities|obligations|(?:and|& )?\s*(?:investment )?bank))/i;
const TOTAL = /^(?:sub)?total\b(?! international$)|^(?:consolidated|worldwide|ww)\b|\btotal$/i;
const BARE_TOTAL = /^(?:(?:sub)?total|worldwide|ww|)$/i;
const MOST_BELOW = 40;
/** A smaller number is too often the sum of its neighbours by chance. */
const LEAST_TELLING = 50;
const EQUITY = /equity|deficit|(?:common|preferred) (?:stock|shares)|noncontrolling|commitments/i;

function roleOf(name: string): Role {
  return TOTAL.test(name) ? 'total' : NO_BUSINESS.test(name) ? 'corporate' : 'member';
}

/** Without the words that all of them open or close with, as "Net sales Europe" and "Net sales Asia" do. */
function ownNames(headers: string[]): string[] {
  const names = headers.map((header) => undated(header).split(' '));
  const allShare = (at: number): boolean =>
    names.every((words) => words.length > 1 && words.at(at) === names[0]!.at(at));
  while (allShare(0)) for (const words of names) words.shift();
  while (allShare(-1)) for (const words of names) words.pop();
  return names.map((words) => words.join(' '));
}

/** Every way in which one table sets figures side by side. */
class TableGroups {
  readonly found: Group[] = [];
  private readonly figures = new Map<Figure, Figure[]>();

  constructor(
    table: Table,
    private readonly financials: Financials,
  ) {
    const grid = table.rows.map(({ cells }) => cells.map(({ figure }) => (figure?.change ? undefined : figure)));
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
    const below = this.addTotalsAbove(column);
    const plain = column.filter((figure) => !this.isTotal(figure));
    const headings = new Set(column.flatMap(({ parents }) => parents));
    const inner = new Set([...below.values()].flat());
    for (const isKept of statement
      ? []
      : [(each: Figure) => !inner.has(each), (each: Figure) => !below.has(each) && !headings.has(each.label)])
      this.add('rows', rows(plain.filter(isKept)));
    if (statement === 'balance') this.addLiabilities(column, plain);

    const byLabel = new Map<string, Figure[]>();
    for (const figure of column.filter(({ parents }) => parents.length > 0))
      remember(byLabel, figure.label.replace(/\(.*?\)|\b(?:income|loss|profit)\b|\W/gi, ''), () => []).push(figure);
    for (const figures of byLabel.values()) {
      const names = figures.map(({ parents }) => undated(parents.at(-1)!));
      if (names.every(Boolean) && new Set(names).size === names.length)
        this.add(
          'repeated',
          figures.map((figure, at) => this.line(figure, names[at]!)),
        );
    }
  }

  /** Some tables print a total above its parts. Gives the parts of each such total. */
  private addTotalsAbove(column: Figure[]): Map<Figure, Figure[]> {
    const below = new Map<Figure, Figure[]>();
    for (const [at, total] of column.entries()) {
      const after = column.slice(at + 1, at + 1 + MOST_BELOW);
      const unit = 10 ** (total.scale ?? 0);
      let sum = 0;
      const last = after.findIndex(({ value }, each) => Math.abs((sum += value) - total.value) <= unit && each > 0);
      const parts = after.slice(0, last + 1);
      if (Math.abs(total.number) < LEAST_TELLING || parts.some(({ value }) => value === total.value)) continue;
      if (parts.length === 0 || parts.some((part) => this.isTotal(part))) continue;
      this.add(
        'parts',
        parts.map((part) => this.row(part)),
        total,
        true,
      );
      below.set(total, parts);
    }
    return below;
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

const byTable = new WeakMap<Table, Group[]>();

export function groupsIn(table: Table, financials: Financials): Group[] {
  return remember(byTable, table, () => merged(new TableGroups(table, financials).found, financials));
}

/** One of each set of groups with the same members. It has the origins of them all, and the lines of the first. */
export function merged(groups: Group[], { filing }: Financials): Group[] {
  const lines = linesOf(filing);
  const byMembers = new Map<string, Group>();
  for (const group of groups) {
    const key = membersOf(group)
      .map(({ figures: [first] }) => first && (lines.of(first)?.figures[0] ?? first).id)
      .join();
    const known = byMembers.get(key) ?? group;
    byMembers.set(key, {
      ...known,
      origins: distinct([...known.origins, ...group.origins]),
      axis: known.axis ?? group.axis,
      foots: known.foots || group.foots,
    });
  }
  return [...byMembers.values()];
}
