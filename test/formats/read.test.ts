import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import type { Format } from '../../src/filing/filing';
import { LIMITS } from '../../src/filing/limits';
import { readFiling, readFilingText } from '../../src/filing/read';
import { rowsOf, SALES_AND_COSTS, sentencesOf } from './tables';

const TYPED =
  '(In millions)       2024      2023\nNet sales         $1,200    $1,100\nCost of sales       (700)     (650)';
const HTML =
  '<table><tr><td>(In millions)<td>2024<td>2023<tr><td>Net sales<td>$1,200<td>$1,100<tr><td>Cost of sales<td>(700)<td>(650)</table>';

function submission(...parts: [type: string, text: string][]): string {
  const documents = parts.map(([type, text]) => `<DOCUMENT>\n<TYPE>${type}\n<TEXT>\n${text}\n</TEXT>\n</DOCUMENT>\n`);
  return `<SEC-DOCUMENT>\n<SEC-HEADER>\nCOMPANY CONFORMED NAME:\t\tACME CORP\n</SEC-HEADER>\n${documents.join('')}`;
}

describe('Telling formats apart', () => {
  const FILES: [Format, string][] = [
    [
      'html',
      `<HTML><BODY>${HTML.toUpperCase().replace('NET SALES', 'Net sales').replace('COST OF SALES', 'Cost of sales')}`,
    ],
    ['submission', submission(['10-K', `<TABLE>\n${TYPED}\n</TABLE>`])],
    [
      'markdown',
      '| (In millions) | 2024 | 2023 |\n|---|---|---|\n| Net sales | $1,200 | $1,100 |\n| Cost of sales | (700) | (650) |',
    ],
    ['csv', '(In millions),2024,2023\nNet sales,1200,1100\nCost of sales,-700,-650'],
    ['text', TYPED],
  ];
  for (const [format, text] of FILES) {
    it(`knows ${format} by its content`, () => {
      const filing = readFilingText(text, 'download.txt');
      assert.equal(filing.format, format);
      assert.deepEqual(rowsOf(filing), SALES_AND_COSTS);
    });
  }
});

describe('Encodings', () => {
  const SENTENCE = 'Nestlé’s sales — net — were €5 million.';
  const SAVED: [string, boolean][] = [
    ['utf-8', false],
    ['utf-8', true],
    ['windows-1252', false],
    ['utf-16le', true],
    ['utf-16be', true],
    ['utf-16le', false],
  ];
  for (const [encoding, addBOM] of SAVED) {
    it(`reads ${encoding} ${addBOM ? 'with' : 'without'} a byte-order mark, whatever the page declares`, async () => {
      const page = `<html><meta charset="iso-8859-1"><!--${' '.repeat(300_000)}--><p>${SENTENCE}`;
      assert.deepEqual(sentencesOf(await readFiling(iconv.encode(page, encoding, { addBOM }), 'a.htm')), [SENTENCE]);
    });
  }
});

describe('Submissions', () => {
  it('reads HTML and typed documents, each exhibit in its own section, and skips data and binary parts', () => {
    const filing = readFilingText(
      submission(
        ['10-K', 'The statements are in the annual report.'],
        ['GRAPHIC', 'begin 644 logo.jpg\nM_]C_X  02D9)1@ ! 0$ 8 !@  #_VP!#\nend'],
        ['EX-99', '<PDF>\nbegin 644 copy.pdf\nM)5!$1BTQ+C0-\nend\n</PDF>'],
        ['EX-101.INS', '<xbrl>1200</xbrl>'],
        ['EX-13', `<html><body>${HTML}</body></html>`],
      ),
      'a.txt',
    );
    assert.deepEqual([filing.company, filing.form], ['ACME CORP', '10-K']);
    assert.deepEqual(sentencesOf(filing), ['The statements are in the annual report.']);
    assert.deepEqual(rowsOf(filing), SALES_AND_COSTS);
    assert.deepEqual(filing.tables[0]?.section, ['Exhibit 13']);
  });

  it('opens one with more text than the limit, and says where it stopped', () => {
    const filing = readFilingText(
      submission(['10-K', TYPED], ['EX-10', ' '.repeat(LIMITS.text)], ['EX-21', 'Acme GmbH']),
      'a.txt',
    );
    assert.deepEqual(rowsOf(filing), SALES_AND_COSTS);
    assert.match(filing.notices.join(), /stopped at Exhibit 10, document 2 of 3/);
  });

  it('reads what there is of a download that was cut short', () => {
    const whole = submission(['10-K', TYPED]);
    assert.deepEqual(rowsOf(readFilingText(whole.slice(0, whole.indexOf('</TEXT>')), 'a.txt')), SALES_AND_COSTS);
  });
});

describe('Refusals', () => {
  const FILES: [string, () => Uint8Array, RegExp][] = [
    ['an empty file', () => new Uint8Array(), /empty/],
    ['white space', () => strToU8('\ufeff \r\n'), /empty/],
    ['a page of scripts', () => strToU8('<html><script>run()</script></html>'), /no text/],
    ['binary data', () => Uint8Array.from({ length: 5000 }, (_, index) => (index * 7) % 256), /binary/],
    ['an image', () => Uint8Array.of(0xff, 0xd8, 0xff, 0xe0), /image/],
    ['half a gzip archive', () => gzipSync(HTML).subarray(0, 30), /gzip archive is damaged/],
    ['a gzip archive inside another', () => gzipSync(gzipSync(HTML)), /compressed/],
    [
      'a gzip archive that unpacks past the limit',
      () => Buffer.concat(new Array<Buffer>(201).fill(gzipSync(new Uint8Array(2 ** 20)))),
      /more than 200 MB/,
    ],
    ['a zip archive', () => zipSync({ 'a.htm': strToU8(HTML) }), /zip archive/],
    ['a Word document', () => zipSync({ 'word/document.xml': strToU8('<a/>') }), /Word/],
    ['an encrypted workbook', () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), /encrypted/],
    ['half a workbook', () => zipSync({ 'xl/workbook.xml': strToU8(HTML) }).subarray(0, 60), /damaged/],
    ['half a PDF', () => strToU8('%PDF-1.4\n1 0 obj\n<<'), /damaged/],
    ['an XBRL instance', () => strToU8('<?xml version="1.0"?><xbrl xmlns="x"></xbrl>'), /XBRL data/],
    ['a file over the size limit', () => new Uint8Array(LIMITS.bytes + 1), /201 MB, and the limit is 200 MB/],
    [
      'a workbook that unpacks past the limit',
      () => zipSync({ 'xl/workbook.xml': new Uint8Array(LIMITS.unpacked + 1) }, { level: 0 }),
      /unpacks to 51 MB/,
    ],
    ['too much plain text', () => strToU8('Sales rose. '.repeat(LIMITS.text / 10)), /18,000,000 characters/],
    ['too many columns', () => strToU8(`Sales${',1'.repeat(LIMITS.columns)}\n`.repeat(2)), /1,001 columns/],
  ];
  for (const [what, bytes, message] of FILES) {
    it(`gives a reason for ${what}`, () => assert.rejects(readFiling(bytes(), 'a.htm'), { name: 'Refusal', message }));
  }
});
