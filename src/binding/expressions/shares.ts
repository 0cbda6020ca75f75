import type { Fact, Figure, Filing } from '../../filing/filing';
import type { Financials } from '../../financials/financials';
import type { Line, Lines } from '../../financials/lines/lines';
import type { Word } from '../../text/words';
import { coverage, presence } from '../figures/coverage';
import type { FigureFinder } from '../figures/findFigures';
import { combine, isFraction, leaf, withPrior, type Bound } from './bound';
import { sizeOf } from './series';

const FROM_ANOTHER_TABLE = -0.7;
const LARGER_THAN_WHOLE = -1;
const ADDS_UP_TO_WHOLE = 0.4;
const MOST_TOTALS = 3;
const FURTHER_TOTAL = -0.4;
const SUBTOTAL = -1;
const LOST_WORD = -2;
const TOTAL = /\b(?:total|consolidated|worldwide)\b/i;

function onlyFigure({ tree }: Bound): Figure | undefined {
  return tree?.kind === 'figure' ? tree.figure : undefined;
}

/** The figures in the same row as a part, and those below and above it in its column. */
function neighbours(part: Bound, filing: Filing): Figure[] {
  const [{ line, figure } = {}] = part.choices;
  const table = line?.fact.row && filing.tables[line.fact.row.table];
  const column = table?.rows.flatMap(({ cells }) => cells[figure?.column ?? -1]?.figure ?? []) ?? [];
  return [...(line?.fact.figures ?? []), ...column];
}

/** Whether a part's own table also prints the whole, which is good evidence that the two belong together. */
function standsBeside(part: Bound, whole: Bound, filing: Filing): boolean {
  return neighbours(part, filing).some(({ value }) => Math.abs(value) === Math.abs(whole.value));
}

/** A row's change between years is no part of the amount that it came to. */
function isOwnChange({ choices }: Bound, whole: Bound): boolean {
  const years = new Set(choices.map(({ figure }) => figure?.period?.fiscalYear));
  return years.size > 1 && whole.choices.length === 1 && choices.every(({ line }) => line === whole.choices[0]!.line);
}

/** Whether a figure is a part of a total of this amount, directly or through subtotals. */
function addsUpTo(part: Figure | undefined, amount: number, financials: Financials): boolean {
  const totals = part ? financials.sumsWith(part).filter(({ kind, ok }) => kind === 'total' && ok) : [];
  return totals.some(
    ({ total }) =>
      Math.abs(total.value) > Math.abs(part!.value) && (total.value === amount || addsUpTo(total, amount, financials)),
  );
}

/** A part over its whole. */
export function shareOf(part: Bound, whole: Bound, { lines: { filing }, financials }: FigureFinder): Bound | undefined {
  if (part.value === whole.value || (isFraction(part) && part.formula && whole.unit === 'money')) return undefined;
  // Rebates and incentives are printed in brackets among the revenues, and quoted without them.
  const isDeduction = onlyFigure(part) && part.choices[0]?.term?.term === 'revenue';
  const share: Bound = { ...combine('divide', isDeduction ? sizeOf(part) : part, whole), unit: 'percent' };
  if (Number.isNaN(share.value)) return share;
  const [partTerm, wholeTerm] = [part, whole].map(({ choices }) => choices[0]?.term);
  const isOfAnotherItem = partTerm && wholeTerm && partTerm !== wholeTerm;
  const isApart = onlyFigure(part) && !isOfAnotherItem && !standsBeside(part, whole, filing);
  const isUnlike = part.unit !== whole.unit && part.unit !== 'number' && whole.unit !== 'number';
  const isCountOfMoney = part.unit === 'number' && whole.unit === 'money';
  return withPrior(
    share,
    (isApart || isOwnChange(part, whole) ? FROM_ANOTHER_TABLE : 0) +
      (addsUpTo(onlyFigure(part), whole.value, financials) ? ADDS_UP_TO_WHOLE : 0) +
      LARGER_THAN_WHOLE * [1, 5].filter((times) => Math.abs(share.value) > times).length +
      (isUnlike ? -3 : isCountOfMoney ? -1.5 : 0),
  );
}

/** The totals under a figure in its column, nearest first. */
function totalsBelow({ column }: Figure, { row }: Fact, filing: Filing): Figure[] {
  if (!row) return [];
  return filing.facts
    .filter((fact) => fact.row?.table === row.table && fact.row.index > row.index && fact.row.total)
    .flatMap((fact) => fact.figures.filter((figure) => figure.column === column));
}

/** The total column of a figure's row, or the largest like amount of its sentence. */
function totalsBeside(part: Figure, { row, figures }: Fact): Figure[] {
  const larger = figures.filter(
    ({ value, unit, period, header }) =>
      value > part.value &&
      unit.kind === part.unit.kind &&
      (period?.fiscalYear === part.period?.fiscalYear || (row && !/\d{4}/.test(header))),
  );
  return row
    ? larger.filter(({ header }) => TOTAL.test(header) && !TOTAL.test(part.header))
    : larger.sort((a, b) => b.value - a.value).slice(0, 1);
}

/** A total must still be what the question describes. One with a name of its own is only a group's subtotal. */
function totalScore(total: Line, part: Line, within: Word[]): number {
  const lost = within.reduce(
    (sum, word) => sum + word.weight * Math.max(0, coverage(word, part) - coverage(word, total)),
    0,
  );
  const isSubtotal =
    total.fact !== part.fact && !TOTAL.test(total.label.text) && total.label.words.some(({ weight }) => weight >= 1);
  return LOST_WORD * lost + (isSubtotal && !within.some((word) => presence(word, total.label) > 0) ? SUBTOTAL : 0);
}

function isSumInOneTable({ choices, value }: Bound): boolean {
  const tables = new Set(choices.map(({ line }) => line?.fact.row?.table));
  const sum = choices.reduce((total, { figure }) => total + (figure?.value ?? NaN), 0);
  return tables.size === 1 && !tables.has(undefined) && Math.abs(sum / value - 1) < 1e-9;
}

/** The totals that a part's own table or sentence gives for it. */
export function totalsOf(part: Bound, within: Word[], lines: Lines): Bound[] {
  const { line, figure } = part.choices.at(-1) ?? {};
  if (!line || !figure || !(onlyFigure(part) ?? isSumInOneTable(part))) return [];
  const leaves = (totals: Figure[], nearest: number): Bound[] =>
    totals.slice(0, MOST_TOTALS).map((total, distance) => {
      const score = nearest + FURTHER_TOTAL * distance + totalScore(lines.of(total) ?? line, line, within);
      return leaf({ kind: 'figure', figure: total }, total.value, total.unit.kind, [
        { item: 'total', figure: total, score },
      ]);
    });
  return [
    ...leaves(totalsBelow(figure, line.fact, lines.filing), -0.3),
    ...leaves(totalsBeside(figure, line.fact), -0.5),
  ];
}
