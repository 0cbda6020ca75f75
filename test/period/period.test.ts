import assert from 'node:assert/strict';
import { periodName, readPeriodName, samePeriod } from '../../src/period/name';
import { comparePeriods, describePeriod, type Period } from '../../src/period/period';
import { quartersBefore, shiftPeriod } from '../../src/period/shift';

function named(name: string): Period {
  const period = readPeriodName(name);
  assert.ok(period, name);
  return period;
}

describe('a period', () => {
  const IN_ORDER: [string, string][] = [
    ['Q1 FY2024', 'Q1 2024'],
    ['6M FY2024', 'six months of fiscal 2024'],
    ['TTM Q2 FY2024', 'twelve months to Q2 2024'],
    ['9M FY2024', 'nine months of fiscal 2024'],
    ['Q4 FY2024', 'Q4 2024'],
    ['H2 FY2024', 'second half of fiscal 2024'],
    ['FY2024', 'fiscal 2024'],
  ];
  const names = IN_ORDER.map(([name]) => name);

  for (const [name, words] of IN_ORDER)
    it(`is named ${name} and said as "${words}"`, () =>
      assert.deepEqual([periodName(named(name)), describePeriod(named(name))], [name, words]));

  it('sorts by its end, and then by its length', () =>
    assert.deepEqual(names.toReversed().map(named).sort(comparePeriods).map(periodName), names));

  it('is the same under another name', () => {
    assert.ok(samePeriod(named('H1 FY2024'), named('6M FY2024')));
    assert.ok(samePeriod(named('TTM Q4 FY2024'), named('FY2024')));
  });

  const STEPS: [string, number, string][] = [
    ['Q1 FY2024', 1, 'Q4 FY2023'],
    ['Q4 FY2024', -2, 'Q2 FY2025'],
    ['H2 FY2024', 2, '6M FY2024'],
    ['TTM Q1 FY2024', 1, 'FY2023'],
  ];
  for (const [from, quarters, to] of STEPS)
    it(`steps ${quarters} quarters back from ${from} to ${to}`, () =>
      assert.equal(periodName(quartersBefore(named(from), quarters)), to));

  it('rolls forward as year to date or as trailing, whichever it is', () => {
    const shift = { from: named('Q2 FY2024'), to: named('Q3 FY2024') };
    assert.deepEqual(
      ['6M FY2024', 'TTM Q2 FY2024'].map((name) => periodName(shiftPeriod(named(name), shift))),
      ['9M FY2024', 'TTM Q3 FY2024'],
    );
  });
});
