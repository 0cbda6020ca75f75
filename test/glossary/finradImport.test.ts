import assert from 'node:assert/strict';
import { readGlossary } from '../../src/glossary/import/readGlossary';
import { finradCsv, readFinrad } from './csv';

describe("FinRAD's definitions", () => {
  const cases: [behaviour: string, text: string, definition: string][] = [
    [
      'lose the hyphens of line ends',
      'A ratio com- puted from SECUR- ITIES and eco-nomic data.',
      'A ratio computed from securities and economic data.',
    ],
    [
      'keep the hyphens of compounds',
      'A short- term loan to low- and middle-income buyers.',
      'A short-term loan to low- and middle-income buyers.',
    ],
    [
      'lose the capitals of references',
      'The RISK that a BANK’S CREDIT SPREAD widens.',
      'The risk that a bank’s credit spread widens.',
    ],
    [
      'keep the capitals of abbreviations',
      'An ETF sold in the US under GAAP by the WXYZ.',
      'An ETF sold in the US under GAAP by the WXYZ.',
    ],
    ['get their punctuation back', 'the fund™s ˚oor @its least value@.\ufeff', 'The fund’s floor (its least value).'],
    [
      'are cut to one sentence',
      'A fee, e.g. 1.5% in the U.S. market. It is paid monthly.',
      'A fee, e.g. 1.5% in the U.S. market.',
    ],
    ['are cut where two sentences ran together', 'A bond with a lid.Payoff chart of a bond', 'A bond with a lid.'],
    ['give their first sense', '(1) A kind of loan. (2) A kind of fish.', 'A kind of loan.'],
    ['skip a question or a synonym', 'What is it, then? Also known as a lid. A limit on a rate.', 'A limit on a rate.'],
    ['are never longer than 400 characters', `A ${'very '.repeat(200)}long rate.`, `A${' very'.repeat(79)}…`],
  ];
  for (const [behaviour, text, definition] of cases) {
    it(behaviour, () => assert.equal(readFinrad(['Some Term', text])[0]?.definition, definition));
  }
});

describe("FinRAD's headwords", () => {
  const cases: [headword: string, names: string[]][] = [
    ['BANK CREDIT RISK', ['bank credit risk']],
    ['WORLD MONEY FUND (WMF)', ['world money fund', 'WMF']],
    ['Price-to-Rent (P/R) Ratio', ['Price-to-Rent Ratio', 'P/R']],
    ['ZAR (Zuid-Afrikaanse Rand)', ['Zuid-Afrikaanse Rand', 'ZAR']],
    ['yearly loan rate (ylr)', ['yearly loan rate', 'YLR']],
    ['return on float ROF', ['return on float', 'ROF']],
    ['Block (Share Trading)', ['Block (Share Trading)', 'Block']],
    ['Rule 99(z)', ['Rule 99(z)']],
    ['Cost, sunk', ['Cost, sunk', 'sunk Cost']],
    ['Saver (elementary)', ['Saver']],
  ];
  for (const [headword, names] of cases) {
    it(`read ${headword} as ${names.join(' and ')}`, () => {
      const [{ term, aliases = [] } = assert.fail()] = readFinrad([headword, 'A thing in finance.']);
      assert.deepEqual([term, ...aliases], names);
    });
  }
});

describe("FinRAD's cross-references", () => {
  const definitions = (...rows: [string, string][]): string[] =>
    readFinrad(...rows).map(({ definition }) => definition);
  const LID: [string, string] = ['RATE LID', 'A limit on a rate.'];

  it('take the definition that they point to, through a chain', () => {
    assert.deepEqual(definitions(['TOP', 'See CEILING RATE.'], ['CEILING RATE', 'Refer to rate lid.'], LID), [
      'Rate lid: A limit on a rate.',
      'Rate lid: A limit on a rate.',
      'A limit on a rate.',
    ]);
  });

  it('may point to a built-in term, whose source they then show', () => {
    const [term] = readFinrad(['CP', 'See COMMERCIAL PAPER.']);
    assert.match(term?.definition ?? '', /^Commercial paper: Unsecured/);
    assert.equal(term?.source, 'Tickmark glossary');
  });

  it('spell out an abbreviation whose term is missing', () => {
    const [term] = readFinrad(['LOAN', 'See LENDING ON A NOTE.'], ['BANK', 'See BEST ASSET NEVER KEPT.']).slice(-1);
    assert.deepEqual([term?.term, term?.definition], ['BANK', 'Short for best asset never kept.']);
  });

  it('are dropped when they lead nowhere or in a circle, as are rows that only repeat their term', () => {
    const rows: [string, string][] = [
      ['HEADS', 'See TAILS.'],
      ['TAILS', 'See HEADS.'],
      ['EDGE', 'See NOWHERE.'],
      ['Echo', 'Echo'],
      LID,
    ];
    const { name, terms, notices } = readGlossary(Buffer.from(finradCsv(rows)), 'download.csv');
    assert.deepEqual([name, terms.map(({ source }) => source)], ['FinRAD', ['FinRAD (press)']]);
    assert.deepEqual(notices, [
      'Rows left out: 1 without a term or a definition, 3 pointing to a term that is not there.',
    ]);
  });
});

describe('FinRAD with only its two main columns', () => {
  it('is known by its file name', () => {
    const { terms } = readGlossary(Buffer.from('terms,definitions\nRATE LID,A limit.'), 'FinRAD_13K.csv');
    assert.deepEqual([terms[0]?.source, terms[0]?.dictionary], ['FinRAD', true]);
  });
});
