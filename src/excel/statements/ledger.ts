import { basename } from 'node:path';
import { applyScale } from '../../filing/amounts/notation';
import type { Figure } from '../../filing/filing';
import { tellingDigits } from '../../financials/rounding';
import { periodKey } from '../../financials/series';
import { execute } from '../../program/execute';
import { digitsOf, kindOf, type Notation } from '../../statements/notation';
import { sourceOf, type ListingOf } from '../../statements/shown';
import type { Cell as StatementCell } from '../../statements/statement';
import { DIGITS_OF_A_REPEAT } from '../../statements/trust';
import { onTab, programFormula, type CellsOf } from '../formula';
import { INPUT_HEADINGS, INPUT_WIDTHS, inputsIn } from '../inputs';
import { headingRow, textCell, type Cell, type Tab } from '../workbook';

/** Where a figure stands in the workbook. */
export interface Place {
  tab: string;
  cell: string;
  /** The cell holds the figure over ten to this power. */
  scale: number;
  /** The cell holds it without its brackets. */
  magnitude?: boolean;
}

/** What a figure shares with its printing in another filing, and then with its repeat in another table. */
function keysOf(figure: Figure): string[] {
  const amount = `${periodKey(figure.period)} ${figure.value}`;
  return [`${figure.label.toLowerCase()} ${amount}`, ...(tellingDigits(figure) >= DIGITS_OF_A_REPEAT ? [amount] : [])];
}

const scaled = (text: string, power: number): string =>
  power === 0 ? text : `(${text}${power > 0 ? '*' : '/'}10^${Math.abs(power)})`;

/**
 * Knows the one cell in which each of a company's figures is typed, and writes formulas over those cells. A figure that
 * no statement prints gets a row on a tab of its own.
 */
export class Ledger {
  private readonly places = new Map<string, Place[]>();
  private readonly inputs: Cell[][] = [
    [textCell('Figures from notes and earlier filings, and stock splits', { fontWeight: 'bold' })],
    headingRow(INPUT_HEADINGS),
  ];
  private readonly inputCells: CellsOf;

  constructor(
    readonly notation: Notation,
    private readonly inputsTab: string,
    private readonly listingOf: ListingOf,
  ) {
    this.inputCells = inputsIn(this.inputs, (figure) => this.placeOf(figure));
  }

  get tabs(): Tab[] {
    return this.inputs.length > 2
      ? [{ name: this.inputsTab, rows: this.inputs, widths: INPUT_WIDTHS, frozenRows: 2 }]
      : [];
  }

  /** `10-K for fiscal 2024, PDF page 29 (aapl.pdf)`. */
  placeOf(figure: Figure): string {
    const listing = this.listingOf(figure.filing);
    return sourceOf(figure, listing) + (listing ? ` (${basename(listing.path)})` : '');
  }

  /** Amounts and shares are typed in the scale that the filings print, so that they can be typed over. */
  scaleOf(cell: StatementCell): number {
    return Math.max(0, digitsOf(kindOf(cell), cell.value, this.notation).scale);
  }

  /** Later formulas take the figure from here. */
  enter(figure: Figure, place: Place): void {
    for (const key of keysOf(figure)) this.places.set(key, [place, ...(this.places.get(key) ?? [])]);
  }

  /** A cell's steps as one formula on a tab, whose result is over ten to the power `scale`. */
  formula({ answer: { steps }, value }: StatementCell, tab: string, scale: number): string {
    const scaleOf = (figure: Figure): number =>
      /^(?:money|shares)$/.test(figure.unit.kind) || (figure.scale ?? 0) >= 3 ? this.notation.scale : 0;
    const formula = programFormula(steps, (operand) => {
      const wanted = operand.kind === 'figure' ? scaleOf(operand.figure) : 0;
      const place =
        operand.kind === 'figure' &&
        keysOf(operand.figure)
          .flatMap((key) => this.places.get(key) ?? [])
          .find(({ magnitude }) => !magnitude || operand.magnitude);
      if (!place) return this.inputCells(operand).map((cell) => scaled(onTab(this.inputsTab, cell), -wanted));
      const cell = scaled(place.tab === tab ? place.cell : onTab(place.tab, place.cell), place.scale - wanted);
      return [operand.magnitude && !place.magnitude ? `ABS(${cell})` : cell];
    });
    // Millions cancel in nearly every formula, but not in one such as revenue for each employee.
    const result = Number(
      execute(steps, (source) => applyScale(source.value, 'id' in source ? -scaleOf(source) : 0)).at(-1),
    );
    const power = Math.round(Math.log10(Math.abs(applyScale(value, -scale) / result)));
    return Number.isFinite(power) && power !== 0 ? `(${formula})*10^${power}` : formula;
  }
}
