import type { Document } from '../../blocks/blocks';
import { readTypewritten, type SourceLine, sourceLines, wordsOf } from '../layout/typewritten';
import { withRowsRejoined } from './cellPerLine';
import { readPasted } from './pasted';
import { rowOf } from './pastedRow';

/** Rows of figures that are enough to tell how a file was made. */
const SAMPLE_ROWS = 500;
const ENDS_IN_VALUE = /[\d)%—–-]$/;
const WIDE_GAP = /\S(?: {2}|\t)/;
const SPACED_OUT = /\S {2,}\S/;

interface Row {
  right: number;
  tabs: number;
  text: string;
}

/** Whether rows of figures were lined up for the eye, as on a typewriter, rather than pasted cell after cell. */
function isLinedUp(lines: SourceLine[]): boolean {
  const rows: Row[] = [];
  for (const line of lines) {
    const { text } = line;
    if (rows.length === SAMPLE_ROWS) break;
    if (!ENDS_IN_VALUE.test(text.trimEnd().slice(-1)) || rowOf(line).amounts === 0) continue;
    rows.push({ right: wordsOf(line).at(-1)?.right ?? 0, tabs: text.split('\t').length - 1, text });
  }
  if (rows.length < 2) return !rows[0]?.tabs;
  const shareLikeAbove = (alike: (row: Row, above: Row) => boolean): number =>
    rows.slice(1).filter((row, index) => alike(row, rows[index] ?? row)).length / (rows.length - 1);
  const aligned = shareLikeAbove((row, above) => Math.abs(row.right - above.right) <= 2 && WIDE_GAP.test(row.text));
  const delimited = shareLikeAbove(
    (row, above) => row.tabs > 0 && row.tabs === above.tabs && !SPACED_OUT.test(row.text),
  );
  return aligned >= 0.6 && delimited < 0.9;
}

export function readText(pasted: string): Document {
  const { text, notices } = withRowsRejoined(pasted);
  const lines = [...sourceLines(text)];
  return {
    format: 'text',
    blocks: text === pasted && isLinedUp(lines) ? readTypewritten(lines) : readPasted(lines),
    notices,
  };
}
