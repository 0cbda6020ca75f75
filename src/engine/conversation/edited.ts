import type { Figure } from '../../filing/filing';
import { figuresOf } from '../../program/operands';
import type { Program } from '../../program/program';
import { nameOf } from '../../query/describe';
import type { Expression } from '../../query/expression';
import { findPieces } from '../../query/periods/pieces';
import { itemsIn, withItems } from '../../query/rewrite';
import { contentWords } from '../../text/words';

const MARK = ' (as edited)';

/** A figure's row, and its column where that says more than when. */
function rowOf({ label, header }: Figure): string {
  const column = findPieces(header).reduceRight(
    (rest, { start, end }) => rest.slice(0, start) + rest.slice(end),
    header,
  );
  const says = contentWords(column).some(({ weight }) => weight === 1);
  return says ? `${label}, ${column.trim()}` : label;
}

/** Renames the items of an answer that the analyst edited, so that one row's figure is never described as another's. */
export function asEdited(select: Expression, steps: Program): Expression {
  const rows = [...new Set(figuresOf(steps).map(rowOf))];
  const items = itemsIn(select);
  const isRowEach = rows.length === items.length && !items.some(({ term }) => term?.formula && !term.lineItem);
  return withItems(select, (item) => ({
    ...item,
    text: isRowEach ? rows[items.indexOf(item)] : nameOf(item).replace(MARK, '') + MARK,
  }));
}
