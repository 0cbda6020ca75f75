import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { placeFigures } from '../../research/evaluation/original';
import { readFiling } from '../../src/filing/read';
import { align, printedAs } from '../../src/server/original/align';
import { paginate } from '../../src/server/original/paginate';
import { originalOf } from '../../src/server/original/published';
import { patternOf } from '../../src/webview/original/pattern';
import { SAMPLE } from '../cli/tickmark';
import { PAGE_BREAK, paragraphs, table } from '../filing/pages';
import { printed } from '../redline/printing';

const bytesOf = (text: string): Uint8Array => Buffer.from(text);
const RESULTS = table('(In millions)|2024|2023', 'Saws|500|500', 'Drills|500|500', 'Total|1,000|1,000');

/** The page's text with brackets around where the reader's bracketed words are found. */
function found(reader: string, page: string): string {
  const span = { start: reader.indexOf('['), end: reader.indexOf(']') };
  const stretches = printedAs(align(reader, page, { anyOrder: true }), span);
  return stretches.reduceRight(
    (text, { start, end }) => `${text.slice(0, start)}[${text.slice(start, end)}]${text.slice(end)}`,
    page,
  );
}

describe("Finding the reader's words on a page", () => {
  const CASES: [string, string, string][] = [
    [
      'takes the right one of equal figures',
      'Saws 5 5 Drills 5 [5] Lasers 5 5',
      'Saws $ 5 $ 5\nDrills 5 [5]\nLasers 5 5',
    ],
    [
      'passes over furniture with the same digits',
      'rose in the year by [12] units',
      'rose in the year by\nForm 10-K\n[12] units\n12',
    ],
    ['finds a figure in a page drawn column by column', 'Saws 10 [11] Drills 20 21', 'Saws Drills 10 20 [11] 21'],
    ['marks nothing for digits that the page lacks', 'Saws [1,200] 900', 'Saws 1,250 900'],
    [
      'marks a sentence as one stretch',
      'Costs rose. [Sales fell by 3%, we think]. So be it.',
      'Costs rose. [Sales fell\nby 3 %, we think]. So be it.',
    ],
  ];
  for (const [title, reader, page] of CASES) {
    it(title, () => assert.equal(found(reader, page.replace(/[[\]]/g, '')), page));
  }

  const typed =
    'Results\n\n(In millions)      2024     2023\nSaws              1,500    1,500\nDrills            1,500    1,200\n';
  const part = (type: string, text: string): string =>
    `<DOCUMENT>\n<TYPE>${type}\n<TEXT>\n${text}</TEXT>\n</DOCUMENT>\n`;
  const sentences = Array.from(
    { length: 90 },
    (_, at) => `Plant ${at + 1} made 1,200 saws and sold them for $45 million.`,
  );
  const FILES: [string, string, () => Uint8Array | Promise<Uint8Array>][] = [
    ['the sample', 'a.htm', () => readFileSync(SAMPLE)],
    [
      'a table that is printed twice',
      'a.htm',
      () => bytesOf(paragraphs('First') + RESULTS + PAGE_BREAK + paragraphs('Then a word.') + RESULTS),
    ],
    [
      'a gzipped submission',
      'a.txt.gz',
      () =>
        gzipSync(
          part('10-K', typed) + part('GRAPHIC', 'begin 644 x\n1,500') + part('EX-13', `<html>${RESULTS}</html>`),
        ),
    ],
    [
      'Markdown',
      'a.md',
      () => bytesOf('| (In millions) | 2024 |\n|---|---|\n| Saws | **1,500** |\n| Drills | 1,500 |'),
    ],
    ['a PDF', 'a.pdf', () => printed(sentences)],
  ];
  for (const [title, name, content] of FILES) {
    it(`marks every figure of ${title} on its own digits, in its own row`, async () => {
      const bytes = await content();
      const { figures, right } = await placeFigures(bytes, await readFiling(bytes, name));
      assert.ok(figures > 1);
      assert.equal(right, figures);
    });
  }

  it('refuses a spreadsheet, which has no pages', async () => {
    const bytes = bytesOf('(In millions),2024\nSaws,1500\nDrills,1200');
    const filing = await readFiling(bytes, 'a.csv');
    assert.throws(() => originalOf(bytes, filing), { name: 'Refusal', message: /no pages/ });
  });
});

describe('Cutting HTML into pages', () => {
  const CASES: [string, string, string[]][] = [
    [
      'opens again what was open at a break',
      `<div style="color:red">A${PAGE_BREAK}B</div>`,
      ['<div style="color:red">A', '<div style="color:red">B</div>'],
    ],
    [
      'makes no empty page',
      `<p>A</p>${PAGE_BREAK}${PAGE_BREAK}<p style="page-break-before:always">B</p>`,
      ['<p>A</p>', '<p style="page-break-before:always">B</p>'],
    ],
    [
      "writes XML's empty elements as HTML's",
      '<table><tr><td/><td><ix:nonFraction>5</ix:nonFraction></td></tr></table>',
      ['<table><tr><td></td><td>5</td></tr></table>'],
    ],
    [
      'leaves out what is hidden',
      '<title>T</title><div style="display:none">5</div><p>A &amp; B &lt;C</p>',
      ['<p>A &amp; B &lt;C</p>'],
    ],
    [
      'keeps only the links within the filing',
      '<a href="#x">A</a><a href="b.htm">B</a><img src="c.jpg">',
      ['<a data-link="x">A</a><a>B</a><span data-image></span>'],
    ],
  ];
  for (const [title, html, pages] of CASES) it(title, () => assert.deepEqual(paginate([html]).pages.markup, pages));

  it('knows the page that each link leads to', () => {
    assert.deepEqual(paginate([`<a href="#x">A</a>${PAGE_BREAK}<p id="x">B</p><p id="y">C</p>`]).pages.anchors, [
      ['x', 1],
    ]);
  });

  it('cuts a long filing that has no page breaks', () => {
    assert.equal(paginate([paragraphs('word '.repeat(200)).repeat(300)]).pages.markup.length, 3);
  });
});

describe('Find, in the original', () => {
  const CASES = [
    ['NET SALES', 'net\nsales'],
    ['1373', '1,373'],
    ["company's", 'Company’s'],
    ['$1,373', '$\n\n1,373'],
    ['long-term', 'long‑\nterm'],
    ['(a)*', '(a)*'],
  ] as const;
  for (const [typed, text] of CASES) {
    it(`finds ${JSON.stringify(text)} for ${typed}`, () =>
      assert.equal(`So ${text} it is`.match(patternOf(typed)!)?.[0], text));
  }

  it('takes a full stop as itself', () => assert.equal('125'.match(patternOf('1.5')!), null));
});
