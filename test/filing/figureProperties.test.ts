import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { scanNumbers } from '../../src/filing/amounts/numbers';
import type { Cell } from '../../src/filing/blocks/blocks';
import { buildFiling } from '../../src/filing/build/build';
import { readAmount } from '../../src/filing/table/amount';
import { assertPlaces } from './pages';

const SEEDED = { seed: 20_240_928, numRuns: 200 };

/** A number as its digits, so that the expected value never passes through binary arithmetic. */
const decimal = fc
  .record({
    whole: fc.integer({ min: 1, max: 999_999_999 }),
    fraction: fc.stringMatching(/^(?:\.\d{1,3})?$/),
    negative: fc.boolean(),
  })
  .map(({ whole, fraction, negative }) => ({
    digits: whole.toLocaleString('en-US') + fraction,
    negative,
    at: (scale: number): number => Number(`${negative ? '-' : ''}${whole}${fraction}e${scale}`),
  }));

const fragments = fc.constantFrom(
  ...'$ ( ) % — - . , 0 1 45 1,234 2024 May million Total per share (1) in Note'.split(' '),
  ' ',
  ' ',
);
const noise = fc.array(fragments, { maxLength: 8 }).map((parts) => parts.join('').replace(/ +/g, ' ').trim());

describe('the figure parser', () => {
  it('reads any amount in any of the ways that a cell prints it', () => {
    const negatives = fc.constantFrom('(#)', '$(#)', '($#)', '$ (# )', '-#', '-$#', '−#');
    fc.assert(
      fc.property(
        decimal,
        fc.constantFrom('#', '$#', '$ #'),
        negatives,
        fc.constantFrom('', ' (1)', '(a)', '*'),
        (number, plus, minus, mark) => {
          const printed = (number.negative ? minus : plus).replace('#', () => number.digits);
          const amount = readAmount(printed + mark);
          assert.deepEqual([amount?.number, amount?.end], [number.at(0), printed.length]);
        },
      ),
      SEEDED,
    );
  });

  it('scales any figure in a sentence exactly', () => {
    const forms = fc.constantFrom(
      ['$# thousand', 3],
      ['$# million', 6],
      ['$# billion', 9],
      ['#%', -2],
      ['# basis points', -4],
    );
    fc.assert(
      fc.property(decimal, forms, (number, [form, scale]) => {
        const printed = form.replace('#', number.negative ? `(${number.digits})` : number.digits);
        assert.deepEqual(
          scanNumbers(`It was ${printed} then.`).map((each) => [each.printed, each.value]),
          [[printed, number.at(scale)]],
        );
      }),
      SEEDED,
    );
  });

  it('finds finite numbers at spans that never overlap, in any text', () => {
    fc.assert(
      fc.property(noise, (text) => {
        let done = 0;
        for (const { start, end, printed, value } of scanNumbers(text)) {
          assert.ok(start >= done && Number.isFinite(value) && text.slice(start, end) === printed);
          done = end;
        }
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });
});

describe('the table grid', () => {
  /** The ways that filers spread one value over three grid columns. */
  const layouts: ((digits: string, negative: boolean) => Cell[])[] = [
    (digits, negative) => [{ text: '$' }, { text: negative ? `(${digits}` : digits }, { text: negative ? ')' : '' }],
    (digits, negative) => [{ text: '' }, { text: negative ? `(${digits})` : digits }, { text: '' }],
    (digits, negative) => [{ text: negative ? `(${digits}` : digits, colSpan: 2 }, { text: negative ? ')' : '' }],
    (digits, negative) => [{ text: negative ? `($${digits})` : `$${digits}`, colSpan: 3 }],
  ];
  const years = [2024, 2023, 2022];
  const value = fc.option(fc.record({ number: decimal, layout: fc.constantFrom(...layouts) }), { nil: undefined });

  it('keeps every figure under its year, however the cells are split, spanned or left blank', () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(value, value, value), { minLength: 1, maxLength: 6 }), (body) => {
        const header = [{ text: '' }, ...years.map((year) => ({ text: String(year), colSpan: 3 }))];
        const rows = body.map((values) => [
          { text: 'Item' },
          ...values.flatMap(
            (each) => each?.layout(each.number.digits, each.number.negative) ?? { text: '', colSpan: 3 },
          ),
        ]);
        const filing = buildFiling({ format: 'html', blocks: [{ kind: 'grid', data: true, rows: [header, ...rows] }] });
        assert.deepEqual(
          filing.facts.flatMap(({ figures }) => figures.map(({ number, period }) => [number, period?.fiscalYear])),
          body.flatMap((values) =>
            values.flatMap((each, column) => (each ? [[each.number.at(0), years[column]]] : [])),
          ),
        );
      }),
      SEEDED,
    );
  });

  it('reads any grid without failing, and prints each figure where it says', () => {
    const span = fc.integer({ min: 0, max: 3 });
    const cell = fc.record({ text: noise, colSpan: span, rowSpan: span, indent: span });
    fc.assert(
      fc.property(fc.array(fc.array(cell, { maxLength: 5 }), { maxLength: 6 }), fc.boolean(), (rows, data) => {
        assertPlaces(buildFiling({ format: 'csv', blocks: [{ kind: 'grid', data, rows }] }));
      }),
      { ...SEEDED, numRuns: 500 },
    );
  });
});
