import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { isAmendment, isRelease, lacksStatements } from '../../src/filing/forms';
import { readFiling, readFilingText, readFilingWithExhibit } from '../../src/filing/read';
import { periodName } from '../../src/period/name';
import { cover, paragraphs, read, rowOf, summary, table } from './pages';

function income(headers: string[], values = '$410|$388'): string {
  return `<p>Consolidated Statements of Income</p><p>(In millions)</p>${table(...headers, `Net sales|${values}`, `Net income|${values}`)}`;
}

describe('an earnings release', () => {
  const RELEASES: [string, string, string][] = [
    [
      'takes its company and ticker from the opening sentence',
      paragraphs(
        'Ostrander Reports Record Third-Quarter Results',
        'TOLEDO, Ohio, Oct. 24, 2024 /PRNewswire/ -- Ostrander Glass, Inc. (NYSE: OGL) today reported results for the quarter ended September 30, 2024.',
        'Risks are set out in Form 10-K and Form 10-Q.',
      ),
      'Ostrander Glass, Inc. | OGL | Q3 FY2024 | 2024-09-30',
    ],
    [
      'takes a fiscal year that runs ahead of the calendar from the headline',
      paragraphs('Tamarind Cloud Announces Q1 FY26 Results') +
        income(['|2>Three Months Ended April 30,', '|2025|2024']),
      'Tamarind Cloud |  | Q1 FY2026 | 2025-04-30',
    ],
    [
      'does not take the year of its guidance for its own',
      paragraphs(
        'Pellam Stores Reports Fourth Quarter Results and Provides Fiscal 2024 Guidance',
        'Sales fell in the fourth quarter of fiscal 2023.',
      ) + income(['|14 Weeks Ended|53 Weeks Ended', '|February 3, 2024|February 3, 2024']),
      'Pellam Stores |  | FY2023 | 2024-02-03',
    ],
    [
      'counts its quarter from the year to date when the headline does not name it',
      paragraphs('Corrigan Wholesale Reports Quarterly Earnings') +
        income(['|12 Weeks Ended|Thirty-Six Weeks Ended', '|May 12, 2024|May 12, 2024']),
      'Corrigan Wholesale |  | Q3 FY2024 | 2024-05-12',
    ],
    [
      'needs no headline and no last day',
      paragraphs(
        'Akron, Ohio (April 18, 2023) – Birch & Vale (Nasdaq: BVL) today announced results for first-quarter 2023.',
      ),
      'Birch & Vale | BVL | Q1 FY2023 | ',
    ],
    [
      'may have a title with no verb',
      paragraphs('Tamarind Second Quarter Results') + income(['|2>Three Months Ended December 31,', '|2024|2023']),
      'Tamarind |  | Q2 FY2025 | 2024-12-31',
    ],
    [
      "names a retailer's year for the one in which it starts, unless it says otherwise",
      paragraphs('Pellam Stores Reports First Quarter Results') +
        income(['|2>13 Weeks Ended', '|May 4, 2024|April 29, 2023']),
      'Pellam Stores |  | Q1 FY2024 | 2024-05-04',
    ],
  ];
  for (const [title, html, expected] of RELEASES) {
    it(title, () => {
      const filing = read(html);
      const { company, ticker, period } = filing;
      assert.ok(isRelease(filing));
      assert.equal([company, ticker, period && periodName(period), period?.end].join(' | '), expected);
    });
  }

  it('is not the notice of a call, or a report that mentions a release', () => {
    assert.ok(!isRelease(read(paragraphs('Ostrander Announces Date of Third Quarter Earnings Call'))));
    assert.ok(!isRelease(read(cover() + paragraphs('Larkfield Reports Fourth Quarter 2024 Results'))));
  });

  it('is found behind the cover of a current report', () => {
    const filing = readFilingText(
      submission(
        ['8-K', paragraphs('FORM 8-K')],
        ['EX-99.1', paragraphs('Ostrander Reports Second Quarter 2024 Results')],
      ),
      'a.txt',
    );
    assert.deepEqual(
      [filing.form, filing.cik, filing.period],
      ['Earnings release', '4711', { fiscalYear: 2024, months: 3, quarter: 2 }],
    );
  });
});

function submission(...documents: [string, string][]): string {
  const parts = documents.map(([type, html]) => `<DOCUMENT>\n<TYPE>${type}\n<TEXT>\n${html}\n</TEXT>\n</DOCUMENT>`);
  return `<SEC-DOCUMENT>\nCENTRAL INDEX KEY:\t0000004711\n${parts.join('\n')}`;
}

describe('a cover page', () => {
  const TICKERS: [string, string][] = [
    [
      'its column of symbols',
      table('Title of each class|Trading Symbol(s)|Exchange', 'Class A Common Stock|LKF|New York Stock Exchange'),
    ],
    ['a tag', '<p><ix:nonNumeric name="dei:TradingSymbol">lkf</ix:nonNumeric></p>'],
    ['Item 5', paragraphs('Our common stock is traded on Nasdaq under the symbol “LKF”.')],
  ];
  for (const [source, html] of TICKERS)
    it(`gives the ticker in ${source}`, () => assert.equal(read(cover() + html).ticker, 'LKF'));

  it('marks an amendment by its form or by its number', () => {
    const pages = [cover(undefined, '10-K/A'), cover() + paragraphs('(Amendment No. 1)'), cover()];
    assert.deepEqual(pages.map(read).map(isAmendment), [true, true, false]);
  });

  it('gives a transition period a name of its own', () => {
    const filing = read(
      paragraphs('FORM 10-KT', 'For the transition period from April 1, 2023 to December 31, 2023') +
        income(['|Nine Months Ended December 31,|Year Ended March 31,', '|2023|2023']),
    );
    assert.equal(filing.period?.months, 9);
    assert.deepEqual(
      rowOf(filing, 'Net sales').figures.map(({ period }) => period && periodName(period)),
      ['9M FY2023', 'FY2023'],
    );
  });

  it('may be missing, and then the signing date of the audit is no year end', () => {
    const balance = table('|2>June 30,', '|2022|2021', 'Cash|$12|$9', 'Total assets|$80|$71');
    const filing = read(
      paragraphs('Boise, Idaho', 'February 9, 2023', 'Balance Sheets') +
        balance +
        income(['|2>Year Ended June 30,', '|2022|2021']),
    );
    assert.deepEqual(filing.period, { fiscalYear: 2022, end: '2022-06-30', months: 12 });
  });
});

describe('an Exhibit 13', () => {
  const CONTEXTS = `<ix:header><xbrli:context id="y"><xbrli:startDate>2024-01-01</xbrli:startDate><xbrli:endDate>2024-12-31</xbrli:endDate>
    </xbrli:context><xbrli:unit id="u"><xbrli:measure>iso4217:USD</xbrli:measure></xbrli:unit></ix:header>`;
  const SALES = '<ix:nonFraction name="us-gaap:Revenues" contextRef="y" unitRef="u" scale="6">410</ix:nonFraction>';
  const form = CONTEXTS + cover();
  const exhibit = paragraphs('Exhibit 13') + income(['|2024|2023'], `${SALES}|388`);
  const stored = (html: string) => ({ bytes: gzipSync(html), name: 'a.htm.gz' });

  it('shares the contexts of its 10-K, in a submission or as a second file', async () => {
    const whole = readFilingText(submission(['10-K', form], ['EX-13', exhibit]), 'a.txt');
    for (const filing of [whole, await readFilingWithExhibit(stored(form), stored(exhibit))]) {
      const { figures } = rowOf(filing, 'Net sales');
      assert.deepEqual(figures.map(summary), ['410000000 USD 2024/12', '388000000 USD 2023/12']);
      assert.deepEqual(
        [filing.form, lacksStatements(filing), figures[0]?.xbrl?.concept],
        ['10-K', false, 'us-gaap:Revenues'],
      );
    }
  });

  it('can be told from the 10-K that waits for it', async () => {
    assert.ok(lacksStatements(read(form)));
    assert.equal((await readFiling(stored(exhibit).bytes, 'a.htm.gz')).form, 'EX-13');
  });
});
