import assert from 'node:assert/strict';
import type { Company } from '../../src/library/company';
import type { Listing } from '../../src/library/listing';
import { timelineOf } from '../../src/library/timeline';

/** `2024` is an annual report, `2024Q1` a quarterly one, and `2024Q1r` its earnings release. */
function gapsAmong(...held: string[]): string[] {
  const filings = held.map((name) => {
    const [, year, quarter, release] = /(\d{4})(?:Q(\d))?(r)?/.exec(name)!;
    const period = { fiscalYear: Number(year), ...(quarter && { quarter: Number(quarter) }) };
    return { kind: release ? 'release' : quarter ? 'quarterly' : 'annual', period, hasStatements: true } as Listing;
  });
  return timelineOf({ filings } as Company).flatMap(({ fiscalYear, slots }) =>
    slots.flatMap(({ quarter, missing }) => (missing ? `${fiscalYear}Q${quarter}` : [])),
  );
}

describe("The gaps in a company's filings", () => {
  it('are the missing years, where there are only annual reports', () => {
    assert.deepEqual(gapsAmong('2024', '2021'), ['2023Q4', '2022Q4']);
  });

  it('include the quarters since the first quarterly report', () => {
    assert.deepEqual(gapsAmong('2025Q1', '2024', '2024Q2', '2023'), ['2024Q3']);
  });

  it('are not filled by an earnings release', () => {
    assert.deepEqual(gapsAmong('2024r', '2023'), ['2024Q4']);
  });
});
