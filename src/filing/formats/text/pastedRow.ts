import type { Cell } from '../../blocks/blocks';
import { joinTexts } from '../../blocks/text';
import { asksForYears, namesAmount, runOn } from '../../table/falseYears';
import { textOf } from '../layout/line';
import { phrased } from '../layout/phrases';
import { lineOf, type SourceLine, wordsOf } from '../layout/typewritten';

/** A pasted line, parted into its label and the values after it. */
export interface PastedRow extends SourceLine {
  label: Cell;
  values: Cell[];
  /** How many of the values are amounts, or 0 for a line that is not a row of figures. */
  amounts: number;
  /** The row as it is if the amount that ends its label is a value, which a long label has run up against. */
  crowded?: Cell[];
}

const LONGEST_ROW = 1000;
const DATE = /\b[A-Z][a-z]{2,8}\.? \d\d?, \d{4}|\b(?:FY ?)?(?:19|20)\d\d\b/g;
const ENDS_IN_YEARS = /^([^\d\t]{2,80}[^\d\s])((?: (?:19|20)\d\d){2,})\s*$/;
const NO_LABEL: Cell = { text: '' };

export function rowOf(line: SourceLine): PastedRow {
  const { text, source } = line;
  if (text === '' || text.length > LONGEST_ROW) return { text, source, label: NO_LABEL, values: [], amounts: 0 };
  // A tab always parts two cells, however near the next tab stop is.
  const words = wordsOf(line, 'wide');
  const { phrases } = phrased(lineOf(words, 0));
  const [, name = '', digits] = ENDS_IN_YEARS.exec(text) ?? [];
  const years = digits?.trim().split(' ') ?? [];
  if (digits && namesAmount(name) && !asksForYears(name) && !runOn(years.map(Number))) {
    const cells = words.slice(-years.length).map((word) => textOf([word]));
    return { text, source, label: textOf(words.slice(0, -years.length)), values: cells, amounts: cells.length };
  }
  const [first, ...rest] = phrases;
  const labelled = first?.kind === 'text' || (first?.kind === 'year' && rest.some(({ kind }) => kind === 'amount'));
  const tail = labelled && rest[0]?.apart === false ? first.tail : undefined;
  const label = labelled ? first.words.slice(0, first.words.length - (tail?.words.length ?? 0)) : [];
  const values = labelled ? [...(tail ? [tail] : []), ...rest] : phrases;
  const amounts = values.filter(({ kind }) => kind === 'amount').length;
  const last = values.at(-1);
  const isRow = last?.kind === 'amount' && (amounts > 1 || (labelled && last.apart));
  return {
    text,
    source,
    label: { ...textOf(label), indent: label[0]?.left },
    values: values.map((value) => textOf(value.words)),
    amounts: isRow ? amounts : 0,
    crowded:
      labelled && !tail && first.tail
        ? [label.slice(0, -first.tail.words.length), first.tail.words, ...values.map((value) => value.words)].map(
            textOf,
          )
        : undefined,
  };
}

/** The dates that a line ends in, after whatever stands before them. With single spaces, nothing else parts a header. */
export function datedHeader({ text }: SourceLine): Cell[] | undefined {
  const dates = [...text.matchAll(DATE)];
  const [first] = dates;
  if (!first || dates.length < 2 || text.slice(first.index).replace(DATE, '').trim() !== '') return undefined;
  return [{ text: text.slice(0, first.index).trim() }, ...dates.map(([date]) => ({ text: date }))];
}

function spreadOver(width: number, corner: Cell, headers: Cell[]): Cell[] | undefined {
  if (headers.length === 0 || width % headers.length !== 0) return undefined;
  return [corner, ...headers.map((header) => ({ ...header, colSpan: width / headers.length }))];
}

/** Blank cells are lost in a paste, so values that do not fill their row are left in its label, under no column. */
export function cellsOf(row: PastedRow, width: number): Cell[] {
  const { label, values, amounts, text } = row;
  const whole = [joinTexts([label, ...values])];
  if (amounts > 0) return [[label, ...values], row.crowded].find((cells) => cells?.length === width + 1) ?? whole;
  const [corner = NO_LABEL, ...dates] = datedHeader(row) ?? [];
  if (dates.length === width) return [corner, ...dates];
  const noCorner =
    label.text !== '' && (/^\s/.test(text) ? text.startsWith('\t') : values.length > 0 && values.length + 1 === width);
  return (noCorner ? spreadOver(width, NO_LABEL, [label, ...values]) : spreadOver(width, label, values)) ?? whole;
}
