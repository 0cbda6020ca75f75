import { MONTH_NAMES } from '../../period/dates';
import type { Period } from '../../period/period';

/** A period in the plain words that the models were trained on, which also read back as the same period. */
function spell({ fiscalYear, months, quarter, end }: Period): string {
  const month =
    months === undefined && quarter === undefined && end?.startsWith(`${fiscalYear}-`) ? Number(end.slice(5, 7)) : 12;
  if (month < 12) return `${MONTH_NAMES[month - 1]} ${fiscalYear}`;
  if (quarter === undefined) return months === 0 ? `the end of ${fiscalYear}` : `${fiscalYear}`;
  if (months === 12) return quarter === 4 ? `${fiscalYear}` : `the twelve months to Q${quarter} ${fiscalYear}`;
  if (months === 6 && quarter === 4) return `the second half of ${fiscalYear}`;
  if (months === 6 || months === 9) return `the first ${months === 6 ? 'six' : 'nine'} months of ${fiscalYear}`;
  return `${months === 0 ? 'the end of ' : ''}Q${quarter} ${fiscalYear}`;
}

/** "2024", or "from 2023 to 2024". */
export function spellPeriods(periods: Period[]): string {
  return periods.length > 1 ? `from ${spell(periods[0]!)} to ${spell(periods.at(-1)!)}` : periods.map(spell).join('');
}

/** "Revenue in 2024", or "revenue from 2023 to 2024". */
export function withPeriods(words: string, periods: Period[]): string {
  const link = periods.length !== 1 ? '' : periods[0]!.months === 0 ? 'at' : 'in';
  return `${words} ${link} ${spellPeriods(periods)}`.replace(/\s+/g, ' ').replace(/^[ ,]+| $/g, '');
}
