import { applyScale } from '../filing/amounts/notation';
import { unitName } from '../filing/amounts/unit';
import type { Figure } from '../filing/filing';
import { describePeriod } from '../period/period';
import type { QuestionOperand } from '../program/program';
import type { CellsOf } from './formula';
import { printedFormat, resultFormat } from './numberFormat';
import { formulaCell, textCell, type Cell } from './workbook';

export const INPUT_HEADINGS = ['Line item or step', 'Period', 'As printed', 'Scale', 'Value', 'Unit', 'Source'];
export const INPUT_WIDTHS = [56, 26, 14, 15, 24, 11, 80];
export const VALUE_COLUMN = 'E';
const [PRINTED, SCALE] = ['C', 'D'];

/** Analysts set what is typed in apart from what is calculated by making it blue. */
export const TYPED_IN = { type: Number, textColor: '#0000FF' };
/** An assumption, which is there to be changed, also has a yellow ground. */
export const ASSUMED = { ...TYPED_IN, backgroundColor: '#FFF2CC' };

interface Described {
  label: string;
  period: string;
  place: string;
}

function inputCells(source: Figure | QuestionOperand, about: Described, row: number, magnitude = false): Cell[] {
  const { number, unit, printed } = source;
  const isPrinted = 'scale' in source;
  const scale = isPrinted
    ? (source.scale ?? 0)
    : number === 0
      ? 0
      : Math.round(Math.log10(Math.abs(source.value / number)));
  const value = magnitude ? Math.abs(source.value) : source.value;
  const format = resultFormat({ value, unit, presentation: {}, printedScale: scale });
  const digits = magnitude ? `ABS(${PRINTED}${row})` : `${PRINTED}${row}`;
  return [
    textCell(about.label, { indent: 1 }),
    textCell(about.period),
    { ...(isPrinted ? TYPED_IN : ASSUMED), value: number, format: printedFormat({ number, printed }) },
    { ...TYPED_IN, value: applyScale(1, scale), format: scale < 0 ? 'General' : '#,##0' },
    formulaCell(`${digits}*${SCALE}${row}`, value, { format }),
    textCell(unitName(unit), { indent: 1 }),
    textCell(about.place),
  ];
}

/**
 * Gives each operand a blue row at the end of `rows`, under `INPUT_HEADINGS`, the first time that it is asked for.
 * @param placeOf The file, section and page that print a figure.
 */
export function inputsIn(rows: Cell[][], placeOf: (figure: Figure) => string): CellsOf {
  const cells = new Map<string, string>();

  function cellFor(key: string, write: (row: number) => Cell[]): string {
    const cell = cells.get(key) ?? VALUE_COLUMN + rows.push(write(rows.length + 1));
    cells.set(key, cell);
    return cell;
  }

  function figureCell(figure: Figure, magnitude = false): string {
    const label = [...figure.parents, figure.label].join(' > ');
    const period = figure.period ? describePeriod(figure.period) : figure.header;
    const write = (row: number): Cell[] =>
      inputCells(figure, { label, period, place: placeOf(figure) }, row, magnitude);
    return cellFor(`${figure.id} ${magnitude}`, write);
  }

  return (operand) => {
    if (operand.kind === 'figure') return [figureCell(operand.figure, operand.magnitude)];
    if (operand.kind === 'row') return operand.figures.map((figure) => figureCell(figure, operand.magnitude));
    if (operand.kind === 'constant') {
      const { label = '', value } = operand;
      return [cellFor(label, () => [textCell(label, { indent: 1 }), null, null, null, { ...TYPED_IN, value }])];
    }
    const about = { label: 'Your input', period: '', place: `The question gave ${operand.printed.replace(/^\+/, '')}` };
    return [cellFor(`${operand.value} ${operand.unit.kind}`, (row) => inputCells(operand, about, row))];
  };
}
