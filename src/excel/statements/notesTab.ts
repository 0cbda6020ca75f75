import { basename } from 'node:path';
import { distinct } from '../../engine/derived';
import type { Company } from '../../library/company';
import { describeListing } from '../../library/listing';
import type { Sheet } from '../../statements/statement';
import { headingRow, textCell, type Cell, type Tab } from '../workbook';

const KEY = [
  'Blue: typed in from a filing. Each statement names its sources in its last row.',
  'Green: taken from another tab. Black: worked out.',
  'A lilac ground: a later filing recast a figure. An orange ground: check it before relying on it.',
];

/** The key to the colours, the filings, and what the editor shows when a cell is hovered over. */
export function notesTab(name: string, { name: company, filings }: Company, sheets: Sheet[]): Tab {
  const notes = sheets.flatMap(({ rows, columns }) =>
    rows.flatMap(({ label, cells }) =>
      cells.flatMap((cell, at) => cell?.answer.notes.map((note) => [note, label, columns[at]!.title]) ?? []),
    ),
  );
  const wrapped = (texts: string[]): Cell[] =>
    texts.map((text) => textCell(text, { wrap: true, alignVertical: 'top' }));
  const rows = [
    [textCell(company, { fontWeight: 'bold', fontSize: 14 })],
    ...KEY.map((line) => [textCell(line)]),
    [],
    headingRow(['Filing', 'File']),
    ...filings.map((listing) => wrapped([describeListing(listing), basename(listing.path)])),
    [],
    ...(notes.length > 0 ? [headingRow(['Note', 'First met in', 'Period'])] : []),
    ...distinct(notes, ([note]) => note).map(wrapped),
  ];
  return { name, rows, widths: [120, 44, 14], frozenRows: 1 };
}
