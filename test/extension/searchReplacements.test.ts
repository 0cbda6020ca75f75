import assert from 'node:assert/strict';
import { searchReplacements } from '../../src/extension/answers/searchReplacements';
import { allFigures } from '../../src/server/answers/citations';
import { read } from '../server/views';

describe('The swap list', () => {
  const search = searchReplacements(
    allFigures(read()).map((figure) => ({ figure, section: 'Operations', reason: '' })),
  );
  const cases: [typed: string, found: number[]][] = [
    ['1200', [1200]],
    ['$1,200', [1200]],
    ['net income 2023', [210]],
    ['FY2022 cost', [660]],
    ['operations 780', [780]],
    ['goodwill', []],
  ];
  for (const [typed, found] of cases) {
    it(`finds ${found.join() || 'nothing'} for "${typed}"`, () =>
      assert.deepEqual(
        search(typed).map(({ figure }) => figure.number),
        found,
      ));
  }
});
