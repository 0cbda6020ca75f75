import assert from 'node:assert/strict';
import iconv from 'iconv-lite';
import { createGlossary } from '../../src/glossary/glossary';
import { readGlossary } from '../../src/glossary/import/readGlossary';
import type { Term } from '../../src/glossary/term';
import { readTeam } from './csv';

const ROWS = [
  ['Café margin', 'The café’s profit, in €; after “spoilage”.'],
  ['ACV', 'Annual value of a 12" contract.'],
];

function table(delimiter: string, header = ['Term', 'Definition'], newline = '\r\n'): string {
  const quoted = (cell: string): string => `"${cell.replaceAll('"', '""')}"`;
  return [header, ...ROWS.map((row) => row.map(quoted))].map((row) => row.join(delimiter) + newline).join('');
}

function only(...lines: string[]): Term {
  return readTeam(...lines).terms.at(-1) ?? assert.fail();
}

describe("A team's glossary, as it is really saved", () => {
  const files: Record<string, string | Buffer> = {
    'with commas': table(','),
    'with semicolons, in Windows-1252': iconv.encode(table(';'), 'cp1252'),
    'with a byte-order mark': `\ufeff${table(',')}`,
    'as Unicode text, with tabs': iconv.encode(table('\t'), 'utf16le', { addBOM: true }),
    'with old Mac line ends': table(',', undefined, '\r'),
    "with Excel's separator line": `sep=;\r\n${table(';')}`,
    'under a title and empty rows': `Credit glossary, 2025;\r\n;\r\n\r\n${table(';')};\r\n`,
    'with other headings': table(',', [' METRIC ', 'Description (short)']),
    'with headings in another language': table(';', ['Begriff', 'Bedeutung']),
    'with no header': table(',', []),
    'with its header repeated': `${table(',')}Term,Definition\r\n`,
    'with other columns around and between': [
      'No.,Definition,Owner,Term',
      ...ROWS.map(([term, text], at) => `${at},"${text?.replaceAll('"', '""')}",Ann,${term}`),
    ].join('\n'),
  };
  for (const [how, content] of Object.entries(files)) {
    it(`is read ${how}`, () => {
      const { terms, notices } = readGlossary(Buffer.from(content), 'team.csv');
      assert.deepEqual(
        terms.map(({ term, definition, source }) => [term, definition, source]),
        ROWS.map((row) => [...row, 'team.csv']),
      );
      assert.deepEqual(notices, []);
    });
  }

  const refused: [content: string, reason: RegExp][] = [
    ['', /needs a header row/],
    ['Year,Revenue,Cost\n2024,5,3', /needs a header row/],
    ['Term,Definition\n', /no row with both/],
    ['Term,Definition\nACV,Value, per year', /Row 2 has more cells/],
    ['Term,Definition\nACV,Fine.\nTCV,"Never closed\nARR,Lost.', /Row 3 opens a quotation mark/],
    [`Term,Definition\n${'x'.repeat(201)},Long.`, /Row 2: A term can have at most 200/],
    [`Term,Definition\n${'a,b\n'.repeat(50_001)}`, /limit of 50,000 rows/],
    ['PK\x03\x04', /save the sheet as "CSV UTF-8"/],
  ];
  for (const [content, message] of refused) {
    it(`is refused with "${message.source}"`, () =>
      assert.throws(() => readTeam(content), { name: 'Refusal', message }));
  }

  it('says which rows were left out', () => {
    const { terms, notices } = readTeam('Term,Definition', 'SALES METRICS,', 'ACV,First.', 'acv,Second.', ',Orphan.');
    assert.deepEqual(
      terms.map(({ definition }) => definition),
      ['First.'],
    );
    assert.deepEqual(notices, ['Rows left out: 2 without a term or a definition, 1 repeating an earlier term.']);
  });

  it('keeps the first sentence as the definition, and the rest beside it', () => {
    const { definition, fullText } = only('Term,Definition', 'ACV,"Yearly value, e.g. U.S. deals.\nAsk finance."');
    assert.deepEqual(
      [definition, fullText],
      ['Yearly value, e.g. U.S. deals.', 'Yearly value, e.g. U.S. deals. Ask finance.'],
    );
  });

  it('leaves its own wording alone', () => {
    const text = 'See the IT write-off policy for short- and long-term CORE assets';
    assert.deepEqual(only('Term,Definition', `PACE,${text}`), {
      ...only('Term,Definition', 'PACE,x'),
      term: 'PACE',
      definition: text,
    });
  });

  it('gathers aliases from brackets and from every column of them', () => {
    const { term, aliases } = only(
      'Term,Definition,Synonyms,Abbreviation',
      'Annual contract value (ACV),Yearly value.,"deal size, sales, general and admin; ticket",AV',
    );
    assert.deepEqual(
      [term, aliases],
      ['Annual contract value', ['ACV', 'deal size, sales, general and admin', 'ticket', 'AV']],
    );
    assert.deepEqual(only('Term,Definition,Aliases', 'ACV,Yearly value.,"deal size, ticket"').aliases, [
      'deal size',
      'ticket',
    ]);
  });
});

describe("A team's formulas", () => {
  const HEADER = 'Term,Definition,Formula,Unit,Row labels';

  const cases: [row: string, expressions: string[], result: string][] = [
    ['Cover,,[cash] / [current liabilities],,', ['[cash] / [current liabilities]'], 'ratio'],
    ['Cover,,[cash] / [total assets],%,', ['[cash] / [total assets]'], 'percent'],
    ['Owner margin,,=(net income − capex) ÷ revenue,,', ['([net income] - [capex]) / [revenue]'], 'percent'],
    ['Stock days,,days x average(inventory) / COGS,,', ['days * average([inventory]) / [COGS]'], 'days'],
    ['Spare,,[cash] - [short-term debt]; [cash],,', ['[cash] - [short-term debt]', '[cash]'], 'money'],
    ['Levy,,revenue x 2.5%,,', ['[revenue] * 2.5%'], 'money'],
    ['Headroom,,[gross margin] - 10 %,,', ['[gross margin] - 10 %'], 'percent'],
    ['ROE,,net income / total equity,,', ['[net income] / [total equity]'], 'percent'],
  ];
  for (const [row, expressions, result] of cases) {
    it(`reads ${row}`, () => assert.deepEqual(only(HEADER, row).formula, { expressions, result }));
  }

  it('may name a line item that a later row adds', () => {
    const [share, item] = readTeam(
      HEADER,
      'Service share,,[service sales] / [revenue],%,',
      'Service sales,,,,Services; Service revenue',
    ).terms;
    assert.equal(share?.definition, 'Calculated as [service sales] / [revenue].');
    assert.deepEqual(item?.lineItem, { labels: ['Services', 'Service revenue'] });
  });

  it('keeps the term but says so when a formula is only a note', () => {
    const { terms, notices } = readTeam(HEADER, 'NPS,How customers rate us.,Promoters less detractors,,');
    assert.deepEqual([terms[0]?.definition, terms[0]?.formula], ['How customers rate us.', undefined]);
    assert.match(notices.join(), /Row 2: the formula of "NPS" .* is not used/);
  });

  const refused: [rows: string[], reason: RegExp][] = [
    [['Cover,,[cash] /,,'], /Row 2: The formula .* ends where/],
    [['Cover,,[cash] / [widgets],,'], /Row 2: The formula names \[widgets\]/],
    [['EBITDA,,[EBITDA] + [SBC],,'], /Row 2: .* depends on itself/],
    [['One,,[two] + [cash],,', 'Two,,[one] + [cash],,'], /Row 2: .* depends on itself/],
  ];
  for (const [rows, message] of refused) {
    it(`refuses ${rows.join(' with ')}`, () =>
      assert.throws(() => readTeam(HEADER, ...rows), { name: 'Refusal', message }));
  }

  describe('over a built-in term', () => {
    const glossaryOf = (row: string): ReturnType<typeof createGlossary> => createGlossary(readTeam(HEADER, row).terms);
    const builtIn = createGlossary();

    it('replace its formula under all of its names', () => {
      const glossary = glossaryOf('FCF,Ours.,[operating cash flow] - [capex] - [dividends],,');
      const term = glossary.lookup('free cash flow');
      assert.deepEqual(
        [term?.source, term?.formula?.expressions],
        ['team.csv', ['[operating cash flow] - [capex] - [dividends]']],
      );
      assert.equal(glossary.terms.length, builtIn.terms.length);
    });

    it('win over the row that the filing reports', () => {
      assert.equal(
        glossaryOf('Gross profit,,[revenue] - [COGS] - [R&D],,').lookup('gross profit')?.lineItem,
        undefined,
      );
    });

    it('leave its formula and labels in place when only the wording is new', () => {
      const { formula, lineItem, definition } =
        glossaryOf('Gross profit,Ours.,,,').lookup('gross profit') ?? assert.fail();
      const original = builtIn.lookup('gross profit');
      assert.deepEqual([definition, formula, lineItem], ['Ours.', original?.formula, original?.lineItem]);
    });

    it('put new row labels before the usual ones', () => {
      const labels = glossaryOf('Revenue,,,,Turnover from trading').lookup('sales')?.lineItem?.labels;
      assert.deepEqual(labels, ['Turnover from trading', ...(builtIn.lookup('revenue')?.lineItem?.labels ?? [])]);
    });

    it('keep its definition, credited as before, when the row has none', () => {
      const { definition, source } = glossaryOf('Revenue,,,,Turnover').lookup('revenue') ?? assert.fail();
      assert.deepEqual([definition, source], [builtIn.lookup('revenue')?.definition, 'Tickmark glossary']);
    });

    it('leave it alone when they redefine only a synonym, or qualify its name', () => {
      for (const row of ['Top line,Ours.,,,', 'Revenue (adjusted),Ours.,,,']) {
        assert.equal(glossaryOf(row).lookup('revenue'), builtIn.lookup('revenue'));
      }
    });
  });
});
