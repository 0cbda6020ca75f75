import assert from 'node:assert/strict';
import { allMatches } from '../../src/text/matches';

describe('all matches of a pattern', () => {
  const CASES: [string, RegExp][] = [
    ['up 5% from 12%', /(?<number>\d+)%/g],
    ['no figures', /\d/g],
    ['a1b', /\d*/g],
    ['a📈b', /(?:)/gu],
  ];
  for (const [text, pattern] of CASES) {
    it(`are those of matchAll for ${String(pattern)}`, () =>
      assert.deepEqual(allMatches(text, pattern), [...text.matchAll(pattern)]));
  }

  it('refuses a pattern that would never move on', () => assert.throws(() => allMatches('a', /a/), TypeError));
});
