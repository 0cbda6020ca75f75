import type { Figure, Filing } from '../../src/filing/filing';
import { Financials } from '../../src/financials/financials';
import { stepOf } from '../../src/financials/rounding';
import type { Glossary } from '../../src/glossary/glossary';
import { Random } from '../datasets/random';
import type { Verdict } from './score';

const CHANGES_A_FILING = 12;

/** A filing is taken to be correct, so each sum that fails is a false alarm. */
export function sumVerdicts({ sums }: Financials, file: string): Verdict[] {
  return sums.map(({ kind, ok, total }) => ({
    measure: kind === 'repeat' ? 'repeats that agree' : 'sums that foot',
    outcome: ok ? 'right' : 'wrong',
    about: `${file} ${total.label} ${total.header}`,
  }));
}

/** The figure with one of its first three digits changed, as a slip in typing would. */
function mistyped(figure: Figure, random: Random): Pick<Figure, 'number' | 'value'> {
  const digits = [...String(Math.round(Math.abs(figure.number) / stepOf(figure)))];
  const at = Math.floor(random.next() * Math.min(3, digits.length));
  digits[at] = random.pick([...(at === 0 ? '123456789' : '0123456789')].filter((digit) => digit !== digits[at]))!;
  const number = Math.sign(figure.number) * Number(digits.join('')) * stepOf(figure);
  return { number, value: (figure.value / figure.number) * number };
}

/** Changes figures of the balance sheet one at a time, and looks for a new failure among the sums that hold each. */
export function changeVerdicts(filing: Filing, file: string, glossary: Glossary): Verdict[] {
  const random = new Random(file);
  const rows = filing.tables.flatMap(({ statement, rows }) => (statement === 'balance' ? rows : []));
  const amounts = rows.flatMap(({ cells }) =>
    cells.flatMap(({ figure }) => (figure?.unit.kind === 'money' && figure.number !== 0 ? figure : [])),
  );
  return random
    .shuffled(amounts)
    .slice(0, CHANGES_A_FILING)
    .map((figure) => {
      const { number, value } = figure;
      Object.assign(figure, mistyped(figure, random));
      const about = `${file} ${figure.label.slice(0, 50)} ${number} to ${figure.number}`;
      const isNoticed = new Financials(filing, glossary).sumsWith(figure).some(({ ok }) => !ok);
      Object.assign(figure, { number, value });
      return { measure: 'changed figures noticed', outcome: isNoticed ? 'right' : 'missing', about };
    });
}
