import { Refusal } from '../../refusal';
import type { Format } from '../filing';

export type TextFormat = Exclude<Format, 'pdf' | 'xlsx'>;

/** How much of the start of a file shows what it is. */
const OPENING = 20_000;

/** Files that people take for a filing, by their first bytes, with what to do about each. */
const UNREADABLE: [RegExp, string][] = [
  [/^\xd0\xcf.\xe0/, 'The file is an encrypted or old Office document. Save it as xlsx or PDF, without a password.'],
  [
    /^(?:\x89PNG|\xff\xd8\xff|GIF8|II\*\0|MM\0\*)/,
    'The file is an image. Run it through OCR, or open the filing from EDGAR.',
  ],
  [/^(?:.\x8b|7z\xbc\xaf|Rar!)/, 'The file is compressed. Unpack it and open the filing inside.'],
  [/^\{\\rtf/, 'The file is in Rich Text Format. Save it as PDF or as a web page.'],
  [/^bplist/, 'The file is a Safari web archive. Save the page again as "Page Source".'],
  [/^(?:From: <Saved by|MIME-Version:)/, 'The file is a single-file web archive. Save the page again as "HTML only".'],
];

const SUBMISSION = /^\s*<(?:SEC-DOCUMENT|IMS-DOCUMENT|SEC-HEADER|SUBMISSION)>|^\s*<DOCUMENT>\s*<TYPE>/im;
const STARTS_AS_HTML = /^\s*(?:<\?xml|<!doctype html|<html|<head|<body|<xbrl)/i;
const HTML_TAG = /<(?:html|body|div|p|pre|font|tr|h[1-6])(?:\s[^<>]*)?>/i;

const XBRL_DATA = /<(?:xbrli:)?xbrl\s[^<>]*xmlns/;
const MARKDOWN = /^ {0,3}\|? *:?-+:? *\|[ :|-]*$|^#{1,6} \S|^\*\*[^*\n]+\*\*\s*$/m;
const CSV_ROW = /^(?:"[^"]*"|[^",;]*[^\d\s",;])[,;]+(?:"|[-($]*\d)/;

export function recogniseBytes(bytes: Uint8Array): 'pdf' | 'xlsx' | 'text' {
  const opening = String.fromCharCode(...bytes.subarray(0, 1024));
  if (opening.startsWith('PK\x03\x04')) return 'xlsx';
  if (/%PDF-\d/.test(opening)) return 'pdf';
  const reason = UNREADABLE.find(([signature]) => signature.test(opening))?.[1];
  if (reason !== undefined) throw new Refusal(reason);
  return 'text';
}

export function isHtml(text: string): boolean {
  const opening = text.slice(0, OPENING);
  return STARTS_AS_HTML.test(opening) || HTML_TAG.test(opening);
}

function isCsv(opening: string): boolean {
  const lines = opening.split(/[\r\n]+/).filter((line) => /\d/.test(line));
  return lines.length > 1 && lines.filter((line) => CSV_ROW.test(line)).length > 0.6 * lines.length;
}

/** Content decides. The name only settles what could be read either way. */
export function recogniseText(text: string, name: string): TextFormat {
  const opening = text.slice(0, OPENING);
  if (SUBMISSION.test(opening)) return 'submission';
  if (XBRL_DATA.test(opening) && !/<html/i.test(opening))
    throw new Refusal("The file is XBRL data. Open the filing's main .htm document.");
  if (STARTS_AS_HTML.test(opening)) return 'html';
  if (/\.[ct]sv$/i.test(name)) return 'csv';
  if (/\.(?:md|markdown)$/i.test(name) || (MARKDOWN.test(opening) && !/\.html?$/i.test(name))) return 'markdown';

  if (isHtml(text)) return 'html';
  return isCsv(opening) ? 'csv' : 'text';
}
