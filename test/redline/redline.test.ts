import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readFiling } from '../../src/filing/read';
import { editsBetween, piecesOf } from '../../src/redline/edits';
import { changesIn, compareFilings, narrowed, type Entry } from '../../src/redline/redline';
import { sidesOf } from '../../src/redline/sides';
import { summaryOf } from '../../src/redline/summary';
import { wordingOf } from '../../src/redline/wording';
import { paragraphs, read, table } from '../filing/pages';
import { printed } from './printing';
import { DEALERS, FOUNDER, RECALLS, RISK_FACTORS, STEEL, TARIFFS } from './risks';

const BUSINESS = 'Item 1. Business';
const [STEEL_START, STEEL_END] = STEEL.split(/ (?=or a fire)/) as [string, string];

function compare(before: string[], after: string[]): Entry[] {
  return compareFilings(read(paragraphs(...before)), read(paragraphs(...after))).entries;
}

/** `added: New tariffs`, or for a changed paragraph its edits: `changed: two > three`. */
function described({ change, before, after, edits, folded }: Entry): string {
  const kind = folded ? 'folded' : change;
  if (!before || !after) return `${kind}: ${(before ?? after)!.text.split(' ').slice(0, 2).join(' ')}`;
  const words = edits.map(
    (edit) =>
      `${before.text.slice(edit.before.start, edit.before.end)}>${after.text.slice(edit.after.start, edit.after.end)}`,
  );
  return `${kind}: ${words.join(' | ')}`;
}

const CASES: [string, string[], string[], string[]][] = [
  ['finds one changed word', [STEEL, DEALERS], [STEEL.replace('two', 'three'), DEALERS], ['changed: two>three']],
  ['finds one added word', [RECALLS], [RECALLS.replace('may have', 'may not have')], ['changed: >not ']],
  [
    'tells an added paragraph from a removed one, the larger first',
    [STEEL, FOUNDER],
    [STEEL, TARIFFS],
    ['added: New tariffs', 'removed: Our founder'],
  ],
  ['passes over a move', [STEEL, DEALERS, RECALLS], [RECALLS, STEEL, DEALERS], []],
  [
    'follows a paragraph that was moved and reworded',
    [STEEL, DEALERS],
    [DEALERS, STEEL.replace('halt', 'idle')],
    ['changed: halt>idle'],
  ],
  ['passes over a paragraph that was split', [STEEL, RECALLS], [STEEL_START, STEEL_END, RECALLS], []],
  ['passes over paragraphs that were joined', [STEEL, RECALLS], [`${STEEL} ${RECALLS}`], []],
  [
    'finds the one word in a paragraph that was also split',
    [STEEL],
    [STEEL_START, STEEL_END.replace('weeks', 'days')],
    ['changed: weeks>days'],
  ],
  [
    'passes over quotes, dashes, ligatures, case and bullets',
    ['• The firm’s “off-line” ﬁles — all of them.'],
    ['The firm\'s "offline" FILES - all of them.'],
    [],
  ],
  ['passes over a word that a PDF broke', [RECALLS], [RECALLS.replace('insurance', 'insur ance')], []],
  ['passes over the numbers of a list', [`(a) ${STEEL}`, `(b) ${RECALLS}`], [`(a) ${RECALLS}`, `(b) ${STEEL}`], []],
  [
    'passes over page numbers and running footers',
    [STEEL],
    [STEEL, '12', ...[1, 2, 3, 4, 5].map((page) => `Larkfield | Form 10-K | ${page}`)],
    [],
  ],
  [
    'folds a change of dates and amounts',
    [DEALERS],
    [DEALERS.replace('41%', '44%').replace('2023', '2024')],
    ['folded: 41>44 | 2023>2024'],
  ],
  [
    'folds a change of month and scale',
    ['We owed $900 million on June 30, 2023.'],
    ['We owed $1.1 billion on May 31, 2024.'],
    ['folded: 900 million on June 30, 2023>1.1 billion on May 31, 2024'],
  ],
  ['does not take "may" for a month', [RECALLS], [RECALLS.replace('may', 'will')], ['changed: may>will']],
  ['sees a decimal point', ['The rate is 1.5 on all loans.'], ['The rate is 15 on all loans.'], ['folded: 1.5>15']],
  ['sees a sign', ['The result was (1,200) in all.'], ['The result was 1,200 in all.'], ['folded: (1,200)>1,200']],
  ['counts a repeated paragraph each time', [STEEL, RECALLS, STEEL], [STEEL, RECALLS], ['removed: We buy']],
];

describe('A redline', () => {
  for (const [title, before, after, expected] of CASES) {
    it(title, () => {
      assert.deepEqual(
        changesIn(compare([RISK_FACTORS, ...before], [RISK_FACTORS, ...after])).map(described),
        expected,
      );
    });
  }

  it('matches a note that was renumbered, and a paragraph that went to another Item', () => {
    const before = [BUSINESS, STEEL, RISK_FACTORS, RECALLS, 'Note 4. Debt', 'None.'];
    assert.deepEqual(changesIn(compare(before, [BUSINESS, RISK_FACTORS, RECALLS, STEEL, 'Note 5. Debt', 'None.'])), []);
  });

  it('finds what a renumbered note lost under its new number', () => {
    const entries = compare(['Note 4. Debt', STEEL, FOUNDER], ['Note 5. Debt', STEEL]);
    assert.deepEqual(changesIn(narrowed({ entries, notes: [] }, 'Note 5').entries).map(described), [
      'removed: Our founder',
    ]);
  });

  it('ranks a rewording by its words, and not by its dates and amounts', () => {
    const sales = (year: number, verb: string): string =>
      `Sales of saws ${verb} by ${year % 7}% to $${year % 90} million in ${year} from $${year % 80} million in ${year - 1}, as planned.`;
    const changes = changesIn(
      compare([sales(2023, 'rose'), RECALLS], [sales(2024, 'fell'), RECALLS.replace('A defect', 'Any flaw')]),
    );
    assert.deepEqual(
      changes.map(({ size }) => size),
      [4, 2],
    );
  });

  it('says which section lost a paragraph that another still has', () => {
    const [change] = changesIn(compare([BUSINESS, STEEL, RISK_FACTORS, STEEL], [BUSINESS, RISK_FACTORS, STEEL]));
    assert.deepEqual([change?.change, change?.chapter], ['removed', BUSINESS]);
  });

  it("folds a table's amounts, and lists its new row", () => {
    const before = read(table('|2023|2022', 'Saws|1,200|1,100', 'Drills|700|650'));
    const after = read(table('|2024|2023', 'Saws|1,300|1,200', 'Lasers|90|10', 'Drills|720|700'));
    const { entries } = compareFilings(before, after);
    assert.equal(changesIn(entries)[0]?.after?.text, 'Lasers | 90 | 10');
    assert.equal(summaryOf(entries), 'Paragraphs: 1 added. 3 paragraphs or rows differ only in dates and amounts.');
  });

  it('leaves out exhibits that only one of the files has, and says so', () => {
    const { entries, notes } = compareFilings(
      read(paragraphs(BUSINESS, STEEL)),
      read(paragraphs(BUSINESS, STEEL, 'Exhibit 10.1', FOUNDER)),
    );
    assert.deepEqual(changesIn(entries), []);
    assert.match(notes.join(), /Only the later file has its exhibits/);
  });

  it('keeps to a section by part of its title in any case, and refuses one that is not there', () => {
    const entries = compare([BUSINESS, STEEL, RISK_FACTORS], [BUSINESS, RISK_FACTORS, TARIFFS]);
    assert.deepEqual(changesIn(narrowed({ entries, notes: [] }, 'RISK fact').entries).map(described), [
      'added: New tariffs',
    ]);
    assert.throws(() => narrowed({ entries, notes: [] }, 'mine safety'), { name: 'Refusal', message: /mine safety/ });
  });

  it('gives a viewer two sides that differ only in wording', () => {
    const before = [RISK_FACTORS, RECALLS, STEEL.replace('our steel', 'OUR steel'), DEALERS, FOUNDER];
    const entries = compare(before, [RISK_FACTORS, STEEL.replace('two', 'six'), DEALERS.replace('41', '44'), RECALLS]);
    const mark = '[1 paragraph or row differs only in dates and amounts]';
    const sides = sidesOf(entries, true);
    const steel = STEEL.replace('. ', '.\n');
    assert.deepEqual(sides.before.trim().split('\n\n'), [RISK_FACTORS, steel, mark, FOUNDER, RECALLS]);
    assert.deepEqual(sides.after.trim().split('\n\n'), [RISK_FACTORS, steel.replace('two', 'six'), mark, RECALLS]);
    assert.deepEqual(sides.lines, [0, 2, 5, 7, 7]);
    assert.ok(sidesOf(entries, false).before.includes('41% of sales'));
  });

  it('has edits that turn any text into any other', () => {
    const text = fc
      .array(fc.constantFrom('we', 'may,', '(1,200)', '4.5%', 'sell', 'off-line', 'the', 'tools.'))
      .map((words) => words.join(' '));
    const rebuilds = (before: string, after: string): void => {
      const pieces = piecesOf(before, after, editsBetween(before, after).edits);
      const without = (change: string): string =>
        pieces.flatMap((piece) => (piece.change === change ? [] : piece.text)).join('');
      assert.equal(without('removed'), after);
      assert.equal(wordingOf(without('added')), wordingOf(before));
    };
    fc.assert(fc.property(text, text, rebuilds), { seed: 1, numRuns: 300 });
  });
});

describe("A filing's HTML against its PDF", () => {
  const sentences = [STEEL, DEALERS, RECALLS, TARIFFS, FOUNDER];
  const risks = Array.from({ length: 30 }, (_, at) =>
    [`Risk ${at + 1} is ours.`, ...sentences.slice(at % 4), ...sentences.slice(0, at % 3)].join(' '),
  );
  const html = read(paragraphs(RISK_FACTORS, ...risks));
  const against = async (texts: string[]): Promise<string[]> => {
    const pdf = await readFiling(await printed([RISK_FACTORS, ...texts]), 'report.pdf');
    return changesIn(narrowed(compareFilings(html, pdf), 'risk factors').entries).map(described);
  };

  it('shows no difference, though lines wrap and pages break', async () => {
    assert.deepEqual(await against(risks), []);
  });

  it('shows one changed word', async () => {
    assert.deepEqual(await against(risks.with(17, risks[17]!.replace('block', 'delay'))), ['changed: block>delay']);
  });
});
