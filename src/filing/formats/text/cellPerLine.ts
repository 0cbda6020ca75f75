import { type SourceLine, sourceLines } from '../layout/typewritten';
import { kindOf, OPENER } from '../layout/wordKinds';

const CLOSER = /^[%)]{1,2}$/;
const DAY = /^[A-Z][a-z]{2,8}\.? \d\d?,$/;
const DATE = /^(?:[A-Z][a-z]{2,8}\.? \d\d?,|\d\d? [A-Z][a-z]{2,8}|Q[1-4]|FY|Fiscal) ?(?:19|20)?\d\d$/;
/** More values in a row than this were copied down a column. */
const WIDEST_ROW = 12;
const FEWEST_ROWS = 2;
const DOWN_COLUMNS =
  'The pasted numbers run down their columns, apart from their labels, so they cannot be matched to rows. Open the PDF itself.';

type Role = 'value' | 'opens' | 'closes' | 'day' | 'words';

function roleOf(text: string): Role {
  if (OPENER.test(text)) return 'opens';
  if (CLOSER.test(text)) return 'closes';
  if (DAY.test(text)) return 'day';
  return DATE.test(text) || (text.length < 30 && kindOf(text.replace(/(?<=[$€£(]) +| +(?=[%)])/g, '')) !== 'text')
    ? 'value'
    : 'words';
}

/**
 * Some PDF viewers copy each cell to a line of its own. This puts tabs in place of those line ends, so that the rows are
 * whole again and every offset still holds.
 */
export function withRowsRejoined(text: string): { text: string; notices: string[] } {
  const rows: (SourceLine & { role: Role })[][] = [];
  for (const line of sourceLines(text)) {
    if (line.text.trim() === '') continue;
    const role = roleOf(line.text.trim());
    if (role === 'words' || rows.length === 0) rows.push([]);
    rows.at(-1)?.push({ ...line, role });
  }
  const widthOf = (row: (typeof rows)[number]): number => row.filter(({ role }) => role === 'value').length;
  const broken = rows.filter((row) => widthOf(row) > 1 && widthOf(row) <= WIDEST_ROW);
  const labelled = rows.filter((row) => widthOf(row) > 0).length;
  // A filing's own text has page numbers, and now and then a stack of them, on lines of their own.
  if (broken.length < FEWEST_ROWS || broken.length * 2 < labelled) {
    const downColumns = rows.some((row) => widthOf(row) > WIDEST_ROW) && labelled < WIDEST_ROW;
    return { text, notices: downColumns ? [DOWN_COLUMNS] : [] };
  }

  const pieces: string[] = [];
  let done = 0;
  for (const row of broken) {
    const isOverYears = row.filter(({ role }) => role === 'day').length === 1;
    row.forEach(({ source, role }, at) => {
      const above = row[at - 1];
      // A sentence or a title above the years is no label of theirs.
      if (!above || (above.role === 'words' && /[a-z]\.$/.test(above.text.trimEnd()))) return;
      // A day that is printed once stands over all the years after it.
      if (isOverYears && (role === 'day' || above.role === 'day')) return;
      const end = above.source + above.text.length;
      const oneCell = above.role === 'opens' || above.role === 'day' || role === 'closes';
      pieces.push(text.slice(done, end), (oneCell ? ' ' : '\t').padEnd(source - end, ' '));
      done = source;
    });
  }
  return { text: pieces.join('') + text.slice(done), notices: [] };
}
