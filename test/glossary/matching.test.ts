import assert from 'node:assert/strict';
import fc from 'fast-check';
import { createGlossary } from '../../src/glossary/glossary';
import type { TermMatch } from '../../src/glossary/names';
import { searchGlossary } from '../../src/glossary/search';
import { readFinrad, readTeam } from './csv';

const glossary = createGlossary();

function written(text: string, matches: TermMatch[]): string[] {
  return matches.map(({ span }) => text.slice(span.start, span.end));
}

describe('Looking up a term', () => {
  const cases: [name: string, term: string | undefined][] = [
    ['  Free Cash Flow ', 'free cash flow'],
    ['fcf', 'free cash flow'],
    ['letters of credit', 'letter of credit'],
    ['Equity Securities', 'equity securities'],
    ['equity security', 'equity securities'],
    ['non-controlling interest', 'noncontrolling interests'],
    ['research & development', 'research and development'],
    ['stockholders’ equity', "shareholders' equity"],
    ['RSUs', 'restricted stock unit'],
    ['share', 'share'],
    ['EP', undefined],
    ['constructor', undefined],
    ['', undefined],
  ];
  for (const [name, term] of cases) {
    it(`takes "${name}" for ${term ?? 'nothing'}`, () => assert.equal(glossary.lookup(name)?.term, term));
  }
});

describe('Finding terms in a filing', () => {
  const cases: [behaviour: string, text: string, found: string[]][] = [
    ['takes the longest term', 'Free cash flow margin rose.', ['Free cash flow margin']],
    ['falls back when a longer one breaks off', 'free cash flow per store', ['free cash flow']],
    ['reads plurals', 'Two interest rate swaps and some RSUs', ['interest rate swaps', 'RSUs']],
    [
      'ignores hyphens',
      'available for sale securities, weighted-average',
      ['available for sale securities', 'weighted-average'],
    ],
    [
      'reads punctuation that a name has',
      'Property, plant, and equipment under U.S. GAAP',
      ['Property, plant, and equipment', 'U.S. GAAP'],
    ],
    ['does not read across punctuation that a name lacks', 'It was fair. Value rose, in par, value', []],
    ['reads across a line break but not a paragraph', 'working\ncapital, working\n\ncapital', ['working\ncapital']],
    ['stays inside word boundaries', 'as set forth by goodwilled hedgehogs', []],
    ['is quiet on ordinary words', 'Our employees take an interest in the cash, the options and a share of sales.', []],
    ['is quiet on abbreviations that a filing uses otherwise', 'our CFO', []],
    ['needs the capitals of an abbreviation', 'an arm, an ARM, 30 sec and the SEC', ['ARM', 'SEC']],
    ['does not take a word in a heading for an abbreviation', 'OUR RETAIL ARM', []],
    ['does not take a shorter word for an abbreviation', 'MB, CDs', []],
  ];
  for (const [behaviour, text, found] of cases) {
    it(behaviour, () => assert.deepEqual(written(text, glossary.find(text)), found));
  }

  it('finds an ordinary word that a team has defined', () => {
    const text = 'Bookings and margin rose.';
    const withTeam = createGlossary(readTeam('Term,Definition', 'Bookings,Signed deals.').terms);
    assert.deepEqual(written(text, withTeam.find(text)), ['Bookings']);
  });

  it('gives spans in order and without overlap, each of which names its term', () => {
    const piece = fc.constantFrom(
      'net',
      'income',
      'tax',
      'EPS',
      'fair',
      'value',
      'hedge',
      ' ',
      ' ',
      '-',
      ',',
      '\n',
      '’',
      '𝐀',
    );
    const holds = fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
      const text = pieces.join('');
      glossary.find(text).reduce((end, { term, span }) => {
        assert.ok(span.start >= end);
        assert.equal(glossary.lookup(text.slice(span.start, span.end)), term);
        return span.end;
      }, 0);
    });
    fc.assert(holds, { seed: 1, numRuns: 300 });
  });
});

describe('Finding terms in a question', () => {
  it('counts ordinary words and lower-case abbreviations, unless they are words too', () => {
    const text = 'roe and eps against sales for the retail arm';
    assert.deepEqual(written(text, glossary.findInQuestion(text)), ['roe', 'eps', 'sales']);
  });
});

describe('With a dictionary imported', () => {
  const withDictionary = createGlossary(
    readFinrad(
      ['TOTAL COST', 'All that it takes to make a thing.'],
      ['TERM REPURCHASE AGREEMENT', 'A repo that runs past one night.'],
      ['Goodwill', 'What a board overpaid.'],
      ['BOARD', 'The directors of a company.'],
      ['Contango', 'A market in which later delivery costs more.'],
      ['Certificate for Automobile Receivables (CAR)', 'A security backed by auto loans.'],
      ['Chartered Accountant (CA)', 'A qualified accountant.'],
    ),
  );
  const find = (text: string): string[] => written(text, withDictionary.find(text));

  it('finds its rare words and abbreviations, and not its everyday ones', () => {
    assert.deepEqual(find('The board in Irvine, CA saw contango in cars and CARs'), ['contango', 'CARs']);
    assert.equal(withDictionary.lookup('board')?.definition, 'The directors of a company.');
  });

  it('prefers its longer term, but never lets one cut a built-in term', () => {
    assert.deepEqual(find('a term repurchase agreement'), ['term repurchase agreement']);
    assert.deepEqual(find('total cost of sales'), ['cost of sales']);
  });

  it('reads a question as it would without it', () => {
    const question = 'What was the total cost of the term repurchase agreement?';
    assert.deepEqual(withDictionary.findInQuestion(question), glossary.findInQuestion(question));
  });

  it('keeps the built-in term for a shared name, and lists both definitions', () => {
    assert.ok(withDictionary.lookup('goodwill')?.lineItem);
    assert.deepEqual(
      withDictionary.lookupAll('goodwill').map(({ source }) => source),
      ['FinRAD (press)', 'Tickmark glossary'],
    );
  });
});

describe('Searching the glossary', () => {
  const cases: [query: string, first: string | undefined][] = [
    ['roe', 'return on equity'],
    ['sale-lease', 'sale-leaseback'],
    ['swap currency', 'cross-currency swap'],
    ['gift cards', 'breakage'],
    ['zzzz', undefined],
  ];
  for (const [query, first] of cases) {
    it(`puts ${first ?? 'nothing'} first for "${query}"`, () =>
      assert.equal(searchGlossary(glossary, query, 5)[0]?.term, first));
  }

  it('offers terms before anything is typed', () => assert.equal(searchGlossary(glossary, '', 5).length, 5));
});
