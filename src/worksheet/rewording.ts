import { findDates } from '../period/dates';
import { shiftYears, type Shift } from '../period/shift';

const ORDINALS = ['first', 'second', 'third', 'fourth'];
const QUARTER = /\b(?:Q([1-4])|(first|second|third|fourth)(?=[ -]quarter))/gi;
const YEAR_TO_DATE = /\b(?:[369]M(?= *FY)|(?:three|six|nine)(?= months))/gi;
const MONTHS = ['three', 'six', 'nine', 'twelve'];

/** A question or a heading with its periods moved, so that it still describes its answer. */
export function reworded(text: string, { from, to }: Shift): string {
  const moved = shiftYears(text, to.fiscalYear - from.fiscalYear);
  const [before, after] = [from.quarter ?? 4, to.quarter ?? 4];
  if (before === after || before === 4) return moved;
  return moved
    .replace(QUARTER, (written, digit?: string) => {
      const quarter = digit ? Number(digit) : ORDINALS.indexOf(written.toLowerCase()) + 1;
      return quarter !== before ? written : digit ? `Q${after}` : ORDINALS[after - 1]!;
    })
    .replace(YEAR_TO_DATE, (written) => {
      if (before > 1 && written === `${before * 3}M`) return `${after * 3}M`;
      return before > 1 && written.toLowerCase() === MONTHS[before - 1] ? MONTHS[after - 1]! : written;
    });
}

/** "FY2024" and "2026" move with the filing, but the year in "Notes due 2027" is part of a name. */
export function namesPeriodOnly(label: string): boolean {
  const rest = findDates(label).reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), label);
  return rest !== label && /^(?:fiscal|year|fy|q\d|\d+m|to|\W)*$/i.test(rest);
}
