import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { compareWithTags, reportOnTags, shortfalls } from '../../research/evaluation/tags';
import { LIMITS } from '../../src/filing/limits';
import { Refusal } from '../../src/refusal';
import { figuresOf, read, rowOf, summary, table } from './pages';

const HEADER = `<div style="display:none"><ix:header><ix:hidden>
  <ix:nonNumeric name="dei:DocumentFiscalYearFocus" contextRef="year">2024</ix:nonNumeric></ix:hidden><ix:resources>
  <xbrli:context id="year"><xbrli:period><xbrli:startDate>2024-01-29</xbrli:startDate><xbrli:endDate>2025-02-02</xbrli:endDate></xbrli:period></xbrli:context>
  <xbrli:context id="north"><xbrldi:explicitMember dimension="srt:RegionAxis">lt:North</xbrldi:explicitMember><xbrli:instant>2024-01-28</xbrli:instant></xbrli:context>
  <xbrli:unit id="usd"><xbrli:measure>iso4217:USD</xbrli:measure></xbrli:unit></ix:resources></ix:header></div>
  <p>For the fiscal year ended <ix:nonNumeric name="dei:DocumentPeriodEndDate" contextRef="year">February 2, 2025</ix:nonNumeric></p>`;

function tag(digits: string, attributes = '', context = 'year'): string {
  return `<ix:nonFraction name="us-gaap:Amount" unitRef="usd" contextRef="${context}" scale="6" ${attributes}>${digits}</ix:nonFraction>`;
}

describe('inline XBRL', () => {
  const filing = read(
    HEADER +
      table(
        'Repurchases|$(' + tag('94,949') + ')',
        'Loss|(' + tag('7', 'sign="-"') + ')',
        'Stores|' + tag(tag('12', '', 'north'), '', 'north'),
      ) +
      `<p>Lark<span>field</span> paid $${tag('1.5')} million.</p>`,
  );

  it('gives the scale and period, and keeps both the printed sign and the tagged one', () => {
    const signs = ['Repurchases', 'Loss']
      .flatMap((label) => rowOf(filing, label).figures)
      .map((figure) => [summary(figure), figure.xbrl?.value]);
    assert.deepEqual(signs, [
      ['-94949000000 USD 2024/12', 94_949_000_000],
      ['-7000000 USD 2024/12', -7_000_000],
    ]);
  });

  it('gives the dimensions of a nested tag', () => {
    const [figure] = rowOf(filing, 'Stores').figures;
    assert.deepEqual(
      [figure?.xbrl?.dimensions, figure?.period],
      [{ 'srt:RegionAxis': 'lt:North' }, { fiscalYear: 2023, end: '2024-01-28', months: 0 }],
    );
  });

  it('splits no word or sentence, and shows nothing of its hidden header', () => {
    assert.equal(filing.facts.at(-1)?.text, 'Larkfield paid $1.5 million.');
    assert.equal(figuresOf(filing).at(-1)?.xbrl?.concept, 'us-gaap:Amount');
    assert.doesNotMatch(filing.text, /iso4217|2024-01/);
  });

  it('is what a blind reading is measured against', () => {
    const rows = Array.from({ length: 50 }, (_, at) => `Item ${at}|$${tag(String(at + 1))}`);
    const report = (corner: string): ReturnType<typeof reportOnTags> =>
      reportOnTags(new Map([['a.htm', compareWithTags(HEADER + table(`${corner}|2024`, ...rows))]]));
    const [right, wrong] = [report('In millions'), report('In thousands')];
    assert.deepEqual(
      [right.tables.tags, right.tables.scale, right.tables.fiscalYear, shortfalls(right)],
      [50, 1, 1, []],
    );
    assert.deepEqual([wrong.tables.scale, wrong.worst[0]?.name, shortfalls(wrong).length], [0, 'a.htm', 2]);
  });
});

describe('HTML as it is found', () => {
  const page = '<p>Sales rose 5%.</p>' + table('(In millions)|2024|2023', 'Tools|$1,200|$1,100', 'Repairs|300|250');
  const clean = read(page);

  for (const [how, html] of [
    ['in upper-case tags', page.replace(/<[^>]+>/g, (markup) => markup.toUpperCase())],
    ['with no closing tags for cells and rows', page.replace(/<\/t[dr]>/g, '')],
    [
      'as a browser saves it',
      `<!DOCTYPE html><!-- saved from url=(0014)about:internet --><html><head><title>10-K 5</title><style>p{top:1px}</style><script>document.write("$9")</script></head><body>${page.replace('<table>', '<table><tbody>')}<noscript>Enable 3 scripts</noscript></body></html>`,
    ],
    ['inside a table that only lays out the page', `<table><tr><td>${page}</td></tr></table>`],
    ['with its lines cut at a fixed length', `<!--${' '.repeat(6 * 1023 - 130)}-->${page}`.replace(/.{1023}/g, '$&\n')],
  ] as const) {
    it(`reads the same ${how}`, () => assert.deepEqual(read(html), clean));
  }

  it('gives what is readable of a file that is cut short', () => {
    assert.deepEqual(
      figuresOf(read(page.slice(0, page.indexOf('250') - 8))).map(({ printed }) => printed),
      ['5%', '$1,200', '$1,100', '300'],
    );
  });

  it('reads bullets laid out as a table as prose', () => {
    const { facts, tables } = read(table('•|Sales rose $5 million.', '(1)|Costs fell 3%.'));
    assert.deepEqual(
      [tables, facts.map(({ figures }) => figures.map(({ printed }) => printed))],
      [[], [['$5 million'], ['3%']]],
    );
  });

  const typed = [
    '                    2024      2023',
    'Cash             $ 1,200   $ 1,100',
    'Deposits             500       400',
    'Total assets     $ 1,700   $ 1,500',
  ];
  for (const [how, html] of [
    [
      'no-break spaces',
      typed.map((line) => `<p style="font-family:Courier New">${line.replaceAll(' ', '&nbsp;')}</p>`).join(''),
    ],
    ['a preformatted block', `<pre>${typed.join('\n')}</pre>`],
  ] as const) {
    it(`reads a table aligned by ${how}`, () => {
      assert.deepEqual(rowOf(read(html), 'Deposits').figures.map(summary), ['500 money 2024', '400 money 2023']);
    });
  }

  it('reads a page that never closes its paragraphs and fonts', () => {
    assert.equal(read('<p><font size=2>It rose.'.repeat(LIMITS.nesting)).facts.length, LIMITS.nesting);
  });

  for (const [what, html, reason] of [
    ['nesting', '<div>'.repeat(LIMITS.nesting + 1), /nests/],
    ['a span', table(`Sales|${LIMITS.span + 1}>5`), /spans/],
    ['an area', table(...new Array<string>(LIMITS.cells / LIMITS.span + 1).fill(`${LIMITS.span}>5`)), /cells/],
  ] as const) {
    it(`refuses ${what} past the limit`, () => {
      assert.throws(
        () => read(html),
        (error) => error instanceof Refusal && reason.test(error.message),
      );
    });
  }
});
