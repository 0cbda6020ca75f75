import assert from 'node:assert/strict';
import { sameProgram } from '../../src/program/compare';
import { executeAsPrinted, finqaTokens, parseFinqa, printFinqa } from '../../src/program/finqa';
import type { Program, Value } from '../../src/program/program';
import { withoutScaling } from '../../src/program/scaling';
import { figure, percent, programOf } from './figures';

describe("FinQA's text form", () => {
  const executed: [program: string, result: Value][] = [
    ['subtract(5829, 5735)', 94],
    ['multiply(200, 5%)', 10],
    ['multiply(-7.5, const_m1), add(#0, const_100)', 107.5],
    ['greater(3, 4)', 'no'],
    ['table_average(interest, net (a), none)', 2],
    ['table_sum(sales (net), none), table_max(other, none), divide(#0, #1)', 4 / 3],
  ];
  for (const [text, result] of executed) {
    it(`reads, prints and executes ${text}`, () => {
      const program = programOf(text, figure(1), figure(3));
      assert.equal(printFinqa(program), text);
      assert.equal(executeAsPrinted(program), result);
    });
  }

  it('writes submission tokens', () => {
    const tokens = finqaTokens(programOf('table_sum(a, b, none), divide(#0, 5735)', figure(1)));
    assert.deepEqual(tokens, ['table_sum(', 'a, b', 'none', ')', 'divide(', '#0', '5735', ')', 'EOF']);
  });

  it('writes a lookup as the figure times one, with the digits that the page has', () => {
    assert.equal(
      printFinqa(programOf('lookup(1024)', figure(1024, { printed: '$1,024.0' }))),
      'multiply(1024.0, const_1)',
    );
  });

  it('writes a magnitude as bare digits', () => {
    const operands = [figure(-23), percent(34)].map(
      (each) => ({ kind: 'figure', figure: each, magnitude: true }) as const,
    );
    const program: Program = [{ operation: 'add', operands }];
    assert.deepEqual([printFinqa(program), executeAsPrinted(program)], ['add(23, 34)', 57]);
  });

  const malformed: [program: string, message: RegExp][] = [
    ['', /no steps/],
    ['add(1, 2', /not of the form/],
    ['power(1, 2)', /"power" is not an operation/],
    ['add(1)', /takes two operands, not 1/],
    ['add(1, two)', /"two" is not a number/],
    ['add(1, 2), add(#1, 3)', /^Step 2: .*earlier step/],
    ['table_sum(1, 2)', /row label and "none"/],
    ['table_sum(sales, none)', /has no figures/],
    ['lookup(const_1)', /takes one figure/],
  ];
  for (const [text, message] of malformed) {
    it(`refuses "${text}"`, () => {
      assert.throws(() => programOf(text), { name: 'ProgramError', message });
    });
  }

  it('names a number that is not on the page', () => {
    assert.throws(() => parseFinqa('add(12, 3)', () => undefined), /the number 12 was not found/);
  });
});

describe('comparing programs', () => {
  const pairs: [left: string, right: string, same: boolean][] = [
    ['add(1, 2)', 'add(2, 1)', true],
    ['add(1, 2), add(#0, 3)', 'add(3, 2), add(1, #0)', true],
    ['subtract(5, 4), divide(#0, 7)', 'divide(5, 7), divide(4, 7), subtract(#0, #1)', true],
    ['add(1, 2), exp(#0, 3)', 'add(2, 1), exp(#0, 3)', true],
    ['subtract(1, 2)', 'subtract(2, 1)', false],
    ['greater(1, 2)', 'greater(2, 1)', false],
    ['add(2, 2)', 'multiply(2, 2)', false],
    ['add(1, 4)', 'add(2, 3)', false],
    ['table_sum(a, none)', 'table_max(a, none)', false],
  ];
  for (const [left, right, same] of pairs) {
    it(`finds ${left} ${same ? 'equal to' : 'different from'} ${right}`, () => {
      assert.equal(sameProgram(programOf(left, figure(9)), programOf(right, figure(9))), same);
    });
  }
});

describe('removing steps that only rescale', () => {
  const cases: [before: string, after?: string][] = [
    ['multiply(4.3, const_1000), divide(450, #0)', 'divide(450, 4.3)'],
    ['subtract(9, 7), divide(#0, 7), multiply(#1, const_100)', 'subtract(9, 7), divide(#0, 7)'],
    ['multiply(const_1000000, 3), add(#0, 4), divide(#1, const_1000), add(#2, 5)', 'add(3, 4), add(#0, 5)'],
    ['divide(8%, const_100), multiply(#0, 154)', 'multiply(8%, 154)'],
    ['subtract(const_100, 5%), multiply(#0, 18), divide(#1, const_100)', 'subtract(const_1, 5%), multiply(#0, 18)'],
    ['divide(9, 7), multiply(#0, const_100), subtract(#1, const_100)', 'divide(9, 7), subtract(#0, const_1)'],
    ['subtract(178, const_100), divide(#0, const_100)'],
    ['add(1, 3), divide(#0, const_2)'],
    ['divide(const_1000, 4)'],
  ];
  for (const [before, after = before] of cases) {
    it(`turns ${before} into ${after}`, () => {
      assert.equal(printFinqa(withoutScaling(programOf(before))), after);
    });
  }

  it('turns a rescaled figure into a lookup', () => {
    assert.deepEqual(withoutScaling(programOf('divide(4300, const_1000)')), programOf('lookup(4300)'));
  });
});
