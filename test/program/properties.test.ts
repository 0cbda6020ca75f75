import assert from 'node:assert/strict';
import fc from 'fast-check';
import { sameProgram } from '../../src/program/compare';
import { executeAsPrinted, printFinqa } from '../../src/program/finqa';
import { ProgramError } from '../../src/program/programError';
import { withoutScaling } from '../../src/program/scaling';
import { work } from '../../src/program/work';
import { figure, programOf } from './figures';

const SEEDED = { seed: 10, numRuns: 200 };

const cents = fc.integer({ min: -99_999_999, max: 99_999_999 });
const argument = fc.oneof(
  cents.map((amount) => String(amount / 100)),
  fc.constantFrom('const_2', 'const_100', 'const_1000', 'const_m1', '4.5%'),
);
const operation = fc.constantFrom('add', 'subtract', 'multiply', 'divide');

/** Chains in which each step uses the one before. */
const programText = fc
  .tuple(argument, fc.array(fc.tuple(operation, argument), { minLength: 1, maxLength: 6 }))
  .map(([first, steps]) =>
    steps.map(([name, right], index) => `${name}(${index === 0 ? first : `#${index - 1}`}, ${right})`).join(', '),
  );

describe('any program', () => {
  it('prints as it was read', () => {
    fc.assert(
      fc.property(programText, (text) => printFinqa(programOf(text)) === text),
      SEEDED,
    );
  });

  it('equals itself with sums and products turned round', () => {
    fc.assert(
      fc.property(programText, (text) => {
        const turned = text.replace(/(add|multiply)\(([^,]+), ([^)]+)\)/g, '$1($3, $2)');
        return sameProgram(programOf(text), programOf(turned));
      }),
      SEEDED,
    );
  });

  it('gives a finite result or a program error, with or without its scaling', () => {
    fc.assert(
      fc.property(programText, fc.boolean(), (text, unscaled) => {
        try {
          const { value, display } = work(unscaled ? withoutScaling(programOf(text)) : programOf(text));
          return Number.isFinite(value) && !/NaN|undefined|∞/.test(display);
        } catch (error) {
          return error instanceof ProgramError && !error.message.includes('earlier step');
        }
      }),
      SEEDED,
    );
  });

  it('sums decimals exactly', () => {
    fc.assert(
      fc.property(fc.array(cents, { minLength: 1 }), (amounts) => {
        const row = amounts.map((amount) => figure(amount / 100));
        const total = amounts.reduce((left, right) => left + right);
        assert.equal(executeAsPrinted(programOf('table_sum(row, none)', ...row)), total / 100);
      }),
      SEEDED,
    );
  });
});
