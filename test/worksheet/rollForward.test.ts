import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import type { Answer } from '../../src/engine/answer';
import type { Filing } from '../../src/filing/filing';
import { readFilingText } from '../../src/filing/read';
import { periodName } from '../../src/period/name';
import type { Period } from '../../src/period/period';
import { shiftPeriod, shiftYears } from '../../src/period/shift';
import { entriesOf } from '../../src/worksheet/format/parse';
import { rollForward } from '../../src/worksheet/rollForward';
import { entryOf, glossary, report, sample, VERSION_1 } from './filings';

const INCOME = 'Consolidated Statements of Operations';
const CASH_FLOW = 'Consolidated Statements of Cash Flows';

const own = report(2024, {
  [INCOME]: [
    'Net sales: | | ',
    'Services | $40 | $30',
    'Total net sales | 200 | 160',
    'Cost of sales: | | ',
    'Services | 10 | 8',
    'Total cost of sales | 120 | 100',
    'Net income | 30 | 20',
  ],
  [CASH_FLOW]: ['Net cash provided by operating activities | $50 | $45', 'Capital expenditures | (12) | (11)'],
  Warranties: ['Claims paid | $7 | $6', 'Other | 2 | 3'],
});
const peer = report(
  2022,
  {
    [INCOME]: [
      'Total revenues | $900 | $800',
      'Cost of sales: | | ',
      'Services | (70) | (60)',
      'Total cost of sales | (450) | (400)',
      'Net loss | (90) | (5)',
    ],
    [CASH_FLOW]: [
      'Net cash provided by operating activities | $300 | $250',
      'Purchases of property and equipment | 100 | 90',
    ],
    Warranties: ['Claims paid | $31 | $29'],
    Pensions: ['Other | $5 | $4'],
  },
  'Quarry Lane Corp.',
);

/** An annual report with one row in inline XBRL. */
function tagged(year: number, label: string, amount: number): Filing {
  const period = `<xbrli:startDate>${year}-01-01</xbrli:startDate><xbrli:endDate>${year}-12-31</xbrli:endDate>`;
  const html = `<html><body>
    <ix:header><ix:resources>
      <xbrli:context id="year"><xbrli:period>${period}</xbrli:period></xbrli:context>
      <xbrli:unit id="usd"><xbrli:measure>iso4217:USD</xbrli:measure></xbrli:unit>
    </ix:resources></ix:header>
    <p>FORM 10-K</p><p>For the fiscal year ended December 31, ${year}</p>
    <table>
      <tr><td>(In millions)</td><td>${year}</td></tr>
      <tr><td>Accruals</td><td>$12</td></tr>
      <tr><td>${label}</td><td>
        <ix:nonFraction name="acme:Claims" contextRef="year" unitRef="usd" scale="6">${amount}</ix:nonFraction>
      </td></tr>
    </table></body></html>`;
  return readFilingText(html, 'report.htm');
}

const rolled = (target: Filing, ...lines: string[]): Answer => rollForward(entryOf(...lines), own, target, glossary);
const lookup = (target: Filing, input: string): Answer => rolled(target, `a = ${input}`, 'b = lookup(a)');
const summary = ({ status, display }: Answer): string => `${status} ${display}`;

describe('rolling a worksheet forward', () => {
  it("works every question on next year's filing", () => {
    const [source, target] = [sample(2024), sample(2025)];
    const entries = entriesOf(readFileSync(VERSION_1, 'utf8'), 'version1.tick');
    const answers = entries.map((entry) => rollForward(entry, source, target, glossary));
    assert.deepEqual(answers.map(summary), [
      'answered 9.76%',
      'answered $732 million',
      'answered 27.0%',
      'unsure $0.60 billion',
      'answered yes',
      'not-found Not found',
    ]);
    assert.equal(answers[0]?.readAs, 'What was the percentage change in total net sales from 2024 to 2025?');
  });

  it('follows a concept when the row has a new name', () => {
    const entry = entryOf('a = [Warranty claims] FY2024', 'b = lookup(a)');
    const answer = rollForward(entry, tagged(2024, 'Warranty claims', 7), tagged(2025, 'Repairs', 9), glossary);
    assert.deepEqual([answer.status, answer.value], ['answered', 9e6]);
    assert.deepEqual(answer.notes, ['"Warranty claims" is now "Repairs" in this filing.']);
  });

  it("trusts a row of a note when it repeats last year's figure", () => {
    const next = report(2025, {
      'Product warranties': ['Claims paid | $9 | $7'],
      Insurance: ['Claims paid | $80 | $70'],
    });
    assert.equal(summary(lookup(next, '[Claims paid] FY2024')), 'answered $9 million');
  });

  it('flags a figure that an amended filing has changed', () => {
    const amended = sample(2024, (html) => html.replaceAll('>612<', '>600<'));
    const entry = entryOf('a = [Net income] FY2024 in "income statement" was $612 million', 'b = lookup(a)');
    const answer = rollForward(entry, sample(2024), amended, glossary);
    assert.equal(summary(answer), 'unsure $600 million');
    assert.match(answer.notes.join(), /was \$612 million and is now \$600 million/);
  });

  it("goes by labels, and says so, when the worksheet's own filing has gone", () => {
    const entry = entryOf('a = [Net income] FY2024 in "income statement" was $612 million', 'b = lookup(a)');
    const answer = rollForward(entry, undefined, sample(2025), glossary);
    assert.equal(answer.value, 722e6);
    assert.match(answer.notes.join(), /by their labels alone/);
  });
});

describe("running a worksheet on a peer's filing", () => {
  const lookups: [title: string, input: string, result: string][] = [
    [
      "binds a line item under the peer's own name, at its latest year",
      '[Total net sales] FY2024',
      'answered $900 million',
    ],
    ['keeps the year before as the year before', '[Total net sales] FY2023', 'answered $800 million'],
    ['keeps the sign of a loss', '[Net income] FY2024', 'answered -$90 million'],
    ['never takes a cost for the sale of the same name', '[Net sales > Services] FY2024', 'not-found Not found'],
    ['is unsure of a row that only its label and note identify', '[Claims paid] FY2024', 'unsure $31 million'],
    ['never takes a row from another note', '[Other] FY2024', 'not-found Not found'],
  ];
  for (const [title, input, result] of lookups) {
    it(title, () => assert.equal(summary(lookup(peer, input)), result));
  }

  it('does not let a cost printed in brackets flip a ratio', () => {
    const answer = rolled(peer, 'a = [Total cost of sales]', 'b = [Total net sales]', 'c = divide(a, b)');
    assert.equal(answer.value, 0.5);
  });

  it('still subtracts a payment that the peer prints without brackets', () => {
    const answer = rolled(
      peer,
      'a = [operating cash flow]',
      'b = [Capital expenditures]',
      'c = add(a, b)',
      'd = divide(c, a)',
    );
    assert.equal(answer.value, 200 / 300);
  });

  it('takes a tax benefit as negative, whichever way the peer prints taxes', () => {
    const source = report(2024, { [INCOME]: ['Revenues | $90 | $80', 'Income tax expense | (9) | (8)'] });
    const entry = entryOf('a = positive [Income tax expense]', 'b = lookup(a)');
    const values = ['Income tax (expense) benefit | 4 | (3)', 'Income tax expense (benefit) | (4) | 3'].map(
      (row) =>
        rollForward(
          entry,
          source,
          report(2024, { [INCOME]: ['Revenues | $50 | $60', row] }, 'Quarry Lane Corp.'),
          glossary,
        ).value,
    );
    assert.deepEqual(values, [-4e6, -4e6]);
  });

  it('is unsure of growth from a base that is negative there', () => {
    const answer = rolled(
      peer,
      'a = [Net income] FY2024',
      'b = [Net income] FY2023',
      'c = subtract(a, b)',
      'd = divide(c, b)',
    );
    assert.equal(answer.status, 'unsure');
    assert.match(answer.notes.join(), /divides by an amount that is negative/);
  });

  it('names what could not be bound', () => {
    assert.deepEqual(lookup(peer, '[Other] FY2023').notes, ['Could not bind "Other, FY2021" in this filing.']);
  });
});

describe('shifting periods', () => {
  const year: Period = { fiscalYear: 2023, months: 12 };
  const third: Period = { fiscalYear: 2023, quarter: 3 };
  const second: Period = { fiscalYear: 2024, quarter: 2 };
  const cases: [period: Period, from: Period, to: Period, name: string][] = [
    [{ fiscalYear: 2022, months: 3, quarter: 3 }, third, second, 'Q2 FY2023'],
    [{ fiscalYear: 2023, months: 9, quarter: 3 }, third, second, '6M FY2024'],
    [{ fiscalYear: 2023, months: 9, quarter: 3 }, third, year, 'FY2023'],
    [{ fiscalYear: 2022, months: 0 }, third, second, 'FY2023'],
    [{ fiscalYear: 2023, months: 0 }, year, second, 'Q2 FY2024'],
    [year, year, second, 'FY2024'],
  ];
  for (const [period, from, to, name] of cases) {
    it(`takes ${periodName(period)} in a filing for ${periodName(from)} to ${name} in one for ${periodName(to)}`, () => {
      assert.equal(periodName(shiftPeriod(period, { from, to })), name);
    });
  }

  it("moves a question's years and leaves its amounts", () => {
    assert.equal(shiftYears('Was FY24 debt $2,024 more than in 2023?', 1), 'Was FY25 debt $2,024 more than in 2024?');
  });
});
