import type { Cell } from '../../blocks/blocks';
import { joinTexts } from '../../blocks/text';
import { datedHeader, type PastedRow } from './pastedRow';

const SPACED = /^[-−(]?(?:0|[1-9]\d{0,2}(?: \d{3})*)(?:[.,]\d\d?)?\)?$/;
const MOST_COLUMNS = 6;
const MOST_GROUPS = 4;

/** Every way to read some groups of digits as so many numbers. */
function readings(groups: Cell[], count: number): Cell[][] {
  if (count === 0 || groups.length === 0) return count === groups.length ? [[]] : [];
  return groups.slice(0, MOST_GROUPS).flatMap((_, last) => {
    const number = joinTexts(groups.slice(0, last + 1));
    return SPACED.test(number.text) ? readings(groups.slice(last + 1), count - 1).map((rest) => [number, ...rest]) : [];
  });
}

/** One year's amount is much the size of the next, so the evenest reading is meant, if there is just one. */
function regrouped(groups: Cell[], count: number): Cell[] | undefined {
  const spread = (numbers: Cell[]): number => {
    const sizes = numbers.map(({ text }) => text.split(' ').length);
    return Math.max(...sizes) - Math.min(...sizes);
  };
  const [best, next] = readings(groups, count).sort((a, b) => spread(a) - spread(b));
  return best && (!next || spread(next) > spread(best)) ? best : undefined;
}

/** In "Revenue 18 432 17 106", only the two years above show that there are two amounts and not four. */
export function withGroupsJoined(rows: PastedRow[]): PastedRow[] {
  const [header, ...body] = rows;
  const count = (header && datedHeader(header)?.slice(1).length) ?? 0;
  if (!header || count === 0 || count > MOST_COLUMNS || !body[0]?.amounts) return rows;
  const joined = body.map((row) => {
    if (row.amounts === 0 || row.values.length <= count) return row;
    const values = regrouped(row.values, count);
    return values && { ...row, values, crowded: undefined };
  });
  return joined.every((row) => row !== undefined) ? [header, ...joined] : rows;
}
