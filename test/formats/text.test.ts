import assert from 'node:assert/strict';
import { readFilingText } from '../../src/filing/read';
import { inPlace, rowsOf, SALES_AND_COSTS, sentencesOf } from './tables';

const PASTES: Record<string, string> = {
  'typed with spaces':
    '(In millions)       2024      2023\nNet sales         $1,200    $1,100\nCost of sales       (700)     (650)',
  'pasted from a spreadsheet': '(In millions)\t2024\t2023\nNet sales\t$1,200\t$1,100\nCost of sales\t(700)\t(650)',
  'pasted from a browser':
    '(In millions)\t2024\t\t2023\nNet sales\t$\t1,200\t\t\t$\t1,100\t\nCost of sales\t(700\t)\t\t(650\t)',
  'pasted from a PDF': '(In millions) 2024 2023\nNet sales $ 1,200 $ 1,100\nCost of sales (700) (650)',
};

describe('Plain text', () => {
  for (const [how, text] of Object.entries(PASTES)) {
    for (const [name, ending] of Object.entries({ LF: '\n', CRLF: '\r\n' })) {
      it(`reads a table ${how}, with ${name}, and knows where each figure is`, () => {
        const file = `Results were good.\n\n${text}\n\nStaff grew by 4%.`.replaceAll('\n', ending);
        const filing = readFilingText(file, 'Untitled-1');
        assert.equal(filing.format, 'text');
        assert.deepEqual(rowsOf(filing), SALES_AND_COSTS);
        assert.deepEqual(sentencesOf(filing), ['Results were good.', 'Staff grew by 4%.']);
        assert.deepEqual(
          inPlace(filing, file).map((source) => source.replace(/[ $]/g, '')),
          ['1,200', '1,100', '(700)', '(650)', '4%'],
        );
      });
    }
  }

  it('keeps the blank cells of a spreadsheet paste', () => {
    const filing = readFilingText('\t2024\t2023\nSales\t300\t280\nImpairment\t\t40', 'a.txt');
    assert.deepEqual(rowsOf(filing), ['Sales: 2024=300 2023=280', 'Impairment: 2023=40']);
  });

  it('does not guess the year of a figure whose neighbour was lost in a paste', () => {
    const filing = readFilingText('2024 2023 2022\nSales 300 280 250\nImpairment charges 40 35\nTax 30 28 25', 'a.txt');
    assert.deepEqual(rowsOf(filing), ['Sales: 2024=300 2023=280 2022=250', 'Tax: 2024=30 2023=28 2022=25']);
    assert.match(filing.text, /Impairment charges 40 35/);
  });
});

describe('Markdown', () => {
  const TABLES: Record<string, string> = {
    'a pipe table':
      '| (In millions) | 2024 | 2023 |\n|---|--:|--:|\n| **Net sales** | \\$1,200 | \\$1,100 |\n| Cost of sales<sup>1</sup> | (700) | (650) |',
    'a spanning header repeated in each column':
      '| | Year ended December 31, | Year ended December 31, |\n|-|-|-|\n| (In millions) | 2024 | 2023 |\n| Net sales | $1,200 | $1,100 |\n| Cost of sales | (700) | (650) |',
    'stacked headers joined by a dash':
      '| (In millions) | Years ended — June 30, 2024 | June 30, 2023 |\n|-|-|-|\n| Net sales | $1,200 | $1,100 |\n| Cost of sales | ( 700 ) | ( 650 ) |',
    'an HTML table':
      '<table><tr><td>(In millions)<td>2024<td>2023<tr><td>Net sales<td>$1,200<td>$1,100<tr><td>Cost of sales<td>(700)<td>(650)</table>',
    'a typed table in a code block': `\`\`\`\n${PASTES['typed with spaces']}\n\`\`\``,
  };
  for (const [what, table] of Object.entries(TABLES)) {
    it(`reads ${what}`, () =>
      assert.deepEqual(rowsOf(readFilingText(`# Results\n\n${table}\n`, 'a.md')), SALES_AND_COSTS));
  }

  it('places figures exactly past escapes, entities, links and line prefixes', () => {
    const file =
      '> R&amp;D [rose](notes/5%25) 5% to\r\n> **\\$1.2 billion**.\r\n\r\n| | 2024 | 2023 |\r\n|-|-|-|\r\n| Line 12 | 12 | 12.5 |\r\n';
    const filing = readFilingText(file, 'a.md');
    assert.deepEqual(sentencesOf(filing), ['R&D rose 5% to $1.2 billion.']);
    assert.deepEqual(inPlace(filing, file), ['5%', '$1.2 billion', '12', '12.5']);
    assert.equal(filing.facts[0]?.figures[0]?.sourceSpan?.start, file.indexOf('5% to'));
    assert.equal(filing.facts[1]?.figures[0]?.sourceSpan?.start, file.indexOf('12 | 12.5'));
  });

  it('makes sections of headings', () => {
    assert.deepEqual(readFilingText('## Liquidity\n\nCash was $5 million.', 'a.md').facts[0]?.section, ['Liquidity']);
  });
});
