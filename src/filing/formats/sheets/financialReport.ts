import { findDates, isoDate } from '../../../period/dates';
import type { Block, Cell, Document } from '../../blocks/blocks';
import { splitSentences } from '../../prose/sentences';
import { blocksOfSheet } from './sheet';

type Sheet = Cell[][];

/** These sheets repeat the notes, with each table run together into one cell. */
const REPEATS_NOTES = /\((?:Tables|Policies)\)/i;
const STRUCTURE_ONLY = /\[(?:Line Items|Abstract|Roll Forward)\]$/i;
const ROLE_SUFFIX = / \[(?:Member|Line Items|Abstract)\]/gi;
const NOTE_NUMBER = /^(?:note )?\d{1,2}\W{1,3}/i;
/** Two amounts with no word between them, or a currency sign that has a cell of its own. */
const CELLS_RUN_TOGETHER = /\d[)%]? (?:\$ ?)?\(?(?:—|\d+[,.]\d)|\$ [\d,(]+\)? [$A-Z]/;
const COVER_FIGURE = /public float|shares outstanding/i;
/** A cell longer than this holds a whole note. */
const NOTE_LENGTH = 200;

function coverValue([cover = []]: Sheet[], label: string): string | undefined {
  const row = cover.find(([first]) => first?.text.toLowerCase() === label.toLowerCase());
  return row?.slice(1).find(({ text }) => text !== '')?.text;
}

/** The cover without its addresses and check boxes. */
function coverFigures([cover = []]: Sheet[]): Sheet {
  const figures = cover.filter(([label]) => COVER_FIGURE.test(label?.text ?? ''));
  const headers = cover.filter(([label], index) => index === 0 || !label?.text);
  return figures.length > 0 ? [...headers, ...figures] : [];
}

export function isFinancialReport(sheets: Sheet[]): boolean {
  return coverValue(sheets, 'Document Type') !== undefined;
}

/** A note's tables have lost their columns and scale. Their figures are read from the Details sheets instead. */
function proseOf(note: string): string {
  const text = note.replace(NOTE_NUMBER, '');
  const sentences = splitSentences(text).map(({ start, end }) => text.slice(start, end));
  return sentences.filter((sentence) => !CELLS_RUN_TOGETHER.test(sentence)).join(' ');
}

/** Rows belong to the last member above them: a segment, a class of stock. Members are the headings not set in bold. */
function underMembers(rows: Sheet): Sheet {
  let inMember = false;
  return rows.flatMap(([label = { text: '' }, ...values], index) => {
    const isHeading = index > 0 && label.text !== '' && values.every(({ text }) => text === '');
    if (isHeading && STRUCTURE_ONLY.test(label.text)) return [];
    const isMember = isHeading && !label.bold && rows[index + 1]?.[0]?.bold === true;
    inMember ||= isMember;
    const indent = Number(inMember && !isMember) + Number(inMember && !isHeading);
    return [[{ text: label.text.replace(ROLE_SUFFIX, ''), indent, bold: inMember ? isMember : label.bold }, ...values]];
  });
}

function blocksOf(sheet: Sheet): Block[] {
  const title = sheet[0]?.[0]?.text ?? '';
  if (REPEATS_NOTES.test(title)) return [];
  const notes = sheet.flatMap((row) => row.slice(1).filter(({ text }) => text.length > NOTE_LENGTH));
  const holdsFigures = sheet
    .slice(1)
    .some((row) => row.slice(1).some(({ text }) => /^[$(\d]/.test(text) && text.length < 30));
  if (notes.length > 0 && !holdsFigures) {
    return [
      { kind: 'paragraph', text: title, level: 2 },
      ...notes.map(({ text }): Block => ({ kind: 'paragraph', text: proseOf(text) })),
    ];
  }
  const repeatsTitle = ([label, ...values]: Cell[], index: number): boolean =>
    index > 0 &&
    !!label?.bold &&
    values.every(({ text }) => text === '') &&
    title.toLowerCase().startsWith(label.text.toLowerCase());
  return blocksOfSheet(underMembers(sheet).filter((row, index) => !repeatsTitle(row, index)));
}

/** Reads the workbook that EDGAR makes from a filing's XBRL, with a sheet for each statement and note. */
export function readFinancialReport(sheets: Sheet[]): Document {
  const [{ year, month, day } = {}] = findDates(coverValue(sheets, 'Document Period End Date') ?? '');
  const form = coverValue(sheets, 'Document Type');
  const named = Number(coverValue(sheets, 'Document Fiscal Year Focus'));
  const months = named && coverValue(sheets, 'Document Fiscal Period Focus') === 'FY' ? 12 : undefined;
  return {
    format: 'xlsx',
    blocks: [coverFigures(sheets), ...sheets.slice(1)].flatMap(blocksOf),
    company: coverValue(sheets, 'Entity Registrant Name'),
    ticker: coverValue(sheets, 'Trading Symbol'),
    cik: coverValue(sheets, 'Entity Central Index Key'),
    form,
    period: year && month && day ? { fiscalYear: named || year, end: isoDate(year, month, day), months } : undefined,
  };
}
