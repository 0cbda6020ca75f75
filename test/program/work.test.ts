import assert from 'node:assert/strict';
import type { Figure } from '../../src/filing/filing';
import { figuresOf } from '../../src/program/operands';
import type { Presentation, Program } from '../../src/program/program';
import { work } from '../../src/program/work';
import { figure, percent, programOf, year } from './figures';

const shares = figure(50, { unit: { kind: 'shares' } });
const price = figure(6.1, { unit: { kind: 'per-share', currency: 'USD' }, scale: 0 });
const euros = figure(70, { unit: { kind: 'money', currency: 'EUR' } });
const count = figure(2000, { unit: { kind: 'number' }, scale: 0 });
const unlabelled = figure(800, { unit: { kind: 'number' } });
const billions = figure(1.2, { scale: 9, printed: '$1.2 billion' });
const FIGURES = [shares, price, euros, count, unlabelled, billions];

describe('working a program', () => {
  const results: [program: string, display: string, unit: string | null, presentation?: Presentation][] = [
    ['lookup(93736)', '$93,736 million', 'USD'],
    ['lookup(-565)', '-$565 million', 'USD'],
    ['lookup(391035)', '$391.0 billion', 'USD', { scale: 9 }],
    ['lookup(391035)', '$391.04 billion', 'USD', { scale: 9, decimals: 2 }],
    ['lookup(391035)', '$391,035 million', 'USD', { as: 'percent' }],
    ['lookup(1.2)', '$1.2 billion', 'USD'],
    ['lookup(70)', '€70 million', 'EUR'],
    ['lookup(6.1)', '$6.10 per share', 'USD/share'],
    ['lookup(2000)', '2,000', 'number', { as: 'percent' }],
    ['add(1.2, 450)', '$1,650 million', 'USD'],
    ['subtract(410, 400), divide(#0, 400)', '2.5%', 'percent'],
    ['subtract(391035, 383285), divide(#0, 383285)', '2.02%', 'percent'],
    ['subtract(900, 300), divide(#0, 300)', '200%', 'percent'],
    ['divide(96169, 391035)', '24.6%', 'percent'],
    ['divide(152987, 176392)', '0.87x', 'ratio', { as: 'ratio' }],
    ['divide(900, 400)', '2.25x', 'ratio'],
    ['divide(305, 50)', '$6.10 per share', 'USD/share'],
    ['divide(305, 6.1)', '50 million shares', 'shares'],
    ['multiply(50, 6.1)', '$305 million', 'USD'],
    ['multiply(2000, 6.1)', '$12,200', 'USD'],
    ['multiply(400, 5%)', '$20 million', 'USD'],
    ['divide(900, 2000)', '$450,000', 'USD'],
    ['divide(200, 800)', '25%', 'percent', { as: 'percent' }],
    ['divide(800, 1600)', '50%', 'percent'],
    ['add(800, 100)', '$900 million', 'USD'],
    ['subtract(46.2%, 44.1%)', '+2.1 percentage points', 'points'],
    ['subtract(46.2%, 44.1%)', '+210 bps', 'points', { as: 'bps' }],
    ['divide(40, 100), divide(45, 100), subtract(#0, #1)', '-500 bps', 'points', { as: 'bps' }],
    ['divide(80, 100), divide(95, 100), subtract(#0, #1)', '-0.15x', 'ratio', { as: 'ratio' }],
    ['divide(86, 1000), multiply(const_365, #0)', '31.4 days', 'days'],
    ['multiply(const_365, 86), divide(#0, 1000)', '31.4 days', 'days'],
    ['divide(1000, const_365), divide(86, #0)', '31.4 days', 'days'],
    ['divide(1000, 86), divide(const_365, #0)', '31.4 days', 'days'],
    ['divide(121, 100), divide(const_1, const_2), exp(#0, #1), subtract(#2, const_1)', '10%', 'percent'],
    ['add(100, 201), divide(#0, const_2)', '$150.5 million', 'USD'],
    ['divide(1, 400000)', '0.0003%', 'percent'],
    ['greater(1.2, 900)', 'yes', null],
  ];
  for (const [text, display, unit, presentation] of results) {
    it(`shows ${text} as ${display}`, () => {
      const working = work(programOf(text, ...FIGURES), presentation);
      assert.deepEqual([working.display, working.unit], [display, unit]);
    });
  }

  const errors: [program: string, message: RegExp, figures?: Figure[]][] = [
    ['add(100, 50)', /^Step 1: cannot combine an amount of money with a number of shares/],
    ['greater(100, 5%)', /an amount of money with a percentage/],
    ['subtract(100, 6.1)', /an amount per share/],
    ['add(100, 200), divide(#0, 70)', /^Step 2: cannot mix USD with EUR/],
    ['table_sum(Revenue, none)', /money with a percentage/, [figure(1), percent(5)]],
    ['subtract(5, 5), divide(9, #0)', /^Step 2: division by zero/],
    ['divide(-9, 3), divide(const_1, const_2), exp(#0, #1)', /negative number has no such root/],
    ['exp(const_1000, const_1000)', /too large/],
    ['exp(100, const_2)', /cannot raise an amount of money/],
    ['greater(1, 2), add(#0, 3)', /step 1 gives yes or no/],
  ];
  for (const [text, message, figures = FIGURES] of errors) {
    it(`refuses ${text}`, () => {
      assert.throws(() => work(programOf(text, ...figures)), { name: 'ProgramError', message });
    });
  }

  it('runs the table operations over a row', () => {
    const values = ['sum', 'average', 'max', 'min'].map(
      (name) => work(programOf(`table_${name}(Revenue, none)`, figure(3), figure(-1), figure(10))).value,
    );
    assert.deepEqual(values, [12e6, 4e6, 10e6, -1e6]);
  });

  it('takes a cost printed in brackets as positive when told to', () => {
    const capex = { kind: 'figure', figure: figure(-90), magnitude: true } as const;
    const program: Program = [{ operation: 'divide', operands: [capex, { kind: 'figure', figure: figure(900) }] }];
    const { value, steps } = work(program);
    assert.deepEqual([value, steps[0]?.text], [0.1, '90 ÷ 900']);
  });

  it('names the year of a flow, not the balances that open and close it', () => {
    const balance = (number: number, fiscalYear: number): Figure =>
      figure(number, { period: { fiscalYear, months: 0, end: `${fiscalYear}-12-31` } });
    const figures = [balance(80, 2023), balance(120, 2024), figure(30, { period: year(2024) })];
    assert.equal(work(programOf('add(80, 120), divide(30, #0)', ...figures)).period, 'fiscal 2024');
    assert.equal(work(programOf('subtract(120, 80)', ...figures)).period, 'December 31, 2023 to December 31, 2024');
  });

  it('words the steps, the program and the periods', () => {
    const [later, earlier] = [figure(1100, { period: year(2024) }), figure(1000, { period: year(2023) })];
    const working = work(programOf('subtract(1100, 1000), divide(#0, 1000)', later, earlier));
    assert.deepEqual(
      working.steps.map(({ text }) => text),
      ['1,100 − 1,000', '$100 million ÷ $1,000 million'],
    );
    assert.equal(working.period, 'fiscal 2023 to fiscal 2024');
    assert.equal(
      working.program,
      'subtract([Revenue, fiscal 2024: 1,100], [Revenue, fiscal 2023: 1,000]), divide(#0, [Revenue, fiscal 2023: 1,000])',
    );
    assert.deepEqual(figuresOf(working.steps), [later, earlier]);
    assert.deepEqual(work(working.steps, working.presentation), working);
  });
});
