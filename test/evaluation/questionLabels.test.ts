import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { RESERVED } from '../../research/datasets/libraryFilings';
import { readRecords } from '../../research/datasets/records';
import { tickerOf } from '../../research/evaluation/dataFilings';
import { regressionSet, reservedSet } from '../../research/evaluation/questionsSets';
import { figuresIn, label, WRITTEN_QUESTION } from '../../research/questions/labels';
import { plainText } from '../../research/questions/plainText';
import { useFolder } from '../cli/tickmark';

const PRINTED = figuresIn('Sales were $1,250 million, up from $1,000 million. The margin was 12.5%.');

function labelled(calculation: string | null, cited: string[], alsoCalculations?: string[]): ReturnType<typeof label> {
  const evidence = cited.map((printed) => ({ printed }));
  return label({ id: 'q', file: '', kind: '', question: '', calculation, alsoCalculations, evidence }, PRINTED);
}

describe('labelling questions', () => {
  const path = useFolder();

  for (const [calculation, cited, answer] of [
    ['(1250-1000)/1000', ['1,250', '1,000'], 0.25],
    ['1250*1e6', ['1,250'], 1.25e9],
    ['1000>1250', ['1,250', '1,000'], 'no'],
    [null, [], null],
  ] as const) {
    it(`computes ${calculation} as ${answer}`, () => assert.equal(labelled(calculation, [...cited]).answer, answer));
  }

  it('computes the other fair readings', () =>
    assert.deepEqual(labelled('1250', ['1,250'], ['-1250', '12.5/100']).also, [-1250, 0.125]));

  for (const [what, calculation, cited, also, message] of [
    ['a part of a printed figure', '250', '250', [], /250 is not printed/],
    ['an operand that is not cited', '1250/1000', '1,250', [], /1000 is not in its evidence/],
    ['another reading that is not printed', '1250', '1,250', ['1300'], /1300 is not printed/],
    ['anything but arithmetic', 'Math.abs(1250)', '1,250', [], /is not arithmetic/],
  ] as const) {
    it(`refuses ${what}`, () => assert.throws(() => labelled(calculation, [cited], [...also]), message));
  }

  it('keeps cells apart and leaves out hidden tags', async () => {
    const html = '<ix:header>77</ix:header><table><tr><td>1,<b>250</b></td><td>30</td></tr></table><p>&#36;4.5</p>';
    writeFileSync(path('a.htm.gz'), gzipSync(html));
    assert.deepEqual([...figuresIn(await plainText(path('a.htm.gz')))], ['1250', '30', '4.5']);
  });
});

describe('the question sets', () => {
  const folder = join(__dirname, '../../research/questions');
  const companiesIn = ({ files }: { files: string[] }): Set<string> =>
    new Set(
      files
        .flatMap((file) => readRecords(file, WRITTEN_QUESTION.pick({ file: true }), 'question'))
        .map(({ file }) => tickerOf(file)),
    );

  it('score on every reserved company and no other', () =>
    assert.deepEqual(companiesIn(reservedSet(folder)), RESERVED));

  it('tune on no reserved company', () =>
    assert.deepEqual(
      [...companiesIn(regressionSet(folder))].filter((ticker) => RESERVED.has(ticker)),
      [],
    ));
});
