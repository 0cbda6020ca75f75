import assert from 'node:assert/strict';
import type { Filing } from '../../src/filing/filing';
import { ask } from './harbour';

export const MILLION = 1e6;

/** Asks the formula generator each question, and expects its value. */
export function check(title: string, filing: Filing, cases: [string, number | string | null][]): void {
  describe(title, () => {
    for (const [question, expected] of cases) {
      it(`answers "${question}"`, async () => {
        const { value } = await ask(question, filing);
        if (typeof expected !== 'number' || typeof value !== 'number') assert.equal(value, expected);
        else assert.ok(Math.abs(value / expected - 1) < 1e-9, `${value} is not ${expected}`);
      });
    }
  });
}
