import { leaf, missingIn, programOf } from '../binding/expressions/bound';
import { absent } from '../binding/expressions/leaves';
import { PeriodLeaves } from '../binding/expressions/periodLeaves';
import { Printings, type Sought } from '../binding/expressions/printings';
import { provenanceOf } from '../binding/expressions/provenance';
import { FigureFinder } from '../binding/figures/findFigures';
import { cellOf } from '../engine/shapes/cells';
import { financialsOf } from '../financials/financials';
import type { Glossary } from '../glossary/glossary';
import { filingOf, type Subject } from '../library/subject';
import type { Period } from '../period/period';
import { alignRows, type AlignedRow } from './alignRows';
import { withFooting } from './footing';
import { closing, columnPeriod, titleOf } from './periods';
import type { PrintedStatement } from './printedStatement';
import type { Cell, Column, Row, StatementName } from './statement';

/** The balances that open and close a cash flow statement, which no subtraction of periods gives. */
const IS_BALANCE = /\b(?:beginning|start|end|ending)\b|\bbalances?\b.*\bat\b/i;
const NOT_PRINTED = -5;

/** One statement in its filers' own rows and signs, across a company's filings. */
export class AsPrinted {
  private readonly leaves: PeriodLeaves;
  private readonly aligned: AlignedRow[];

  /** @param statements Newest first. */
  constructor(
    private readonly name: StatementName,
    private readonly statements: PrintedStatement[],
    private readonly subject: Subject,
    private readonly glossary: Glossary,
  ) {
    const finderFor = (filing: Subject['filing']) => new FigureFinder(filing, glossary, { statements: [] });
    this.leaves = new PeriodLeaves(new Printings(subject, finderFor));
    const isAnnual = ({ periods }: PrintedStatement): number =>
      Number([...periods.values()].every(({ quarter }) => !quarter));
    // An annual report has the fullest rows.
    this.aligned = alignRows(
      statements.toSorted((a, b) => isAnnual(b) - isAnnual(a)),
      glossary,
    );
  }

  rows(columns: Column[]): Row[] {
    const rows = this.aligned.map((aligned, index): Row => {
      const { label, depth, isHeading, isTotal } = [...aligned.values()][0]!;
      const cells = columns.map(({ period }) => (isHeading ? undefined : this.cell(aligned, index, label, period)));
      const kind = isHeading ? 'heading' : isTotal ? 'total' : 'line';
      return { label, depth, kind, cells, reversed: this.isReversed(cells) };
    });
    for (const [index, row] of rows.entries()) {
      row.parts = columns.map(({ period }) => this.parts(index, period, rows));
      // "Gross profit" is a total, though it does not say so.
      if (row.parts.some((parts) => parts && parts.length > 1)) row.kind = 'total';
    }
    return withFooting(rows);
  }

  private isReversed(cells: Row['cells']): boolean {
    const figure = cells.findLast((cell) => cell?.value)?.choices[0]?.figure;
    const filing = figure && filingOf(this.subject, figure.filing);
    return filing !== undefined && financialsOf(filing, this.glossary).meaningOf(figure!).sign < 0;
  }

  /** The latest filing that prints a period. Its rows are the ones that add up. */
  private ruling(period: Period): PrintedStatement | undefined {
    const title = titleOf(columnPeriod(period, this.name) ?? period);
    return this.statements.find(({ periods }) => periods.has(title));
  }

  private cell(aligned: AlignedRow, index: number, label: string, period: Period): Cell | undefined {
    const ruling = this.ruling(period);
    const title = titleOf(columnPeriod(period, this.name) ?? period);
    // A row that a later filing folded into another would count twice.
    if (ruling && !aligned.get(ruling.filing.id)?.figures.has(title)) return undefined;
    const [bound] = this.leaves.of(
      this.sought(aligned, index, label),
      this.name === 'balance' ? closing(period) : period,
    );
    if (!bound?.tree || missingIn(bound)) return undefined;
    const { recasts, notes, doubtful } = provenanceOf(bound, this.subject);
    const answer = cellOf(`${label}, ${titleOf(period)}`, programOf(bound.tree), 1, this.subject);
    if (answer.value === null) return undefined;
    const status = doubtful ? 'unsure' : answer.status;
    const { value, choices } = bound;
    const noted = { ...answer, status, notes: [...notes, ...answer.notes] };
    return { value, choices, recasts, answer: noted, doubtful: status !== 'answered' };
  }

  private sought(aligned: AlignedRow, index: number, label: string): Sought {
    const key = `row ${index}`;
    const item = { words: [] };
    return {
      key,
      item,
      isBalance: this.name === 'balance' || IS_BALANCE.test(label),
      look: ({ lines }, wanted) => {
        const period = wanted && columnPeriod(wanted, this.name);
        const figure = period && aligned.get(lines.filing.id)?.figures.get(titleOf(period));
        if (!figure) return [absent(item, NOT_PRINTED, 'The statement does not print it.')];
        const choice = { item: key, figure, line: lines.of(figure), score: 0 };
        return [leaf({ kind: 'figure', figure }, figure.value, figure.unit.kind, [choice])];
      },
    };
  }

  /** A quarter that is worked out is tested against the sums of the year so far. */
  private parts(index: number, period: Period, rows: Row[]): NonNullable<Row['parts']>[number] {
    const { fiscalYear, quarter = 4 } = period;
    const printed = this.ruling(period) ? period : { fiscalYear, quarter, months: quarter * 3 };
    const filing = this.ruling(printed)?.filing;
    const title = titleOf(columnPeriod(printed, this.name) ?? printed);
    const figureIn = (row: AlignedRow) => row.get(filing?.id ?? '')?.figures.get(title);
    const total = figureIn(this.aligned[index]!);
    const parts = (filing && total ? financialsOf(filing, this.glossary).partsOf(total) : []).map(
      ({ figure, sign }) => ({
        row: rows[this.aligned.findIndex((row) => figureIn(row)?.id === figure.id)]!,
        sign,
      }),
    );
    return parts.length > 0 && parts.every(({ row }) => row) ? parts : undefined;
  }
}
