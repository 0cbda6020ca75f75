import { CURRENCY, currencyNamedIn } from '../amounts/currencies';
import type { ShapedTable } from '../flow/parts';
import { isScaleNote, readScaleNote, type ScaleNote } from '../table/scaleNote';
import { FOOTNOTE } from '../table/setting';
import { headersOf, type Shape } from '../table/shape';

/** Shorter or rounder numbers turn up in two tables by chance. */
const LEAST_TELLING = 1000;
/** Outside the American forms, only amounts this large show that they are whole. */
export const LEAST_WHOLE = 1e6;
const ASIDE = /^(?:[([]|(?:amounts )?in\b|units?:)[^.]{0,60}$/i;
const SCALE_LIKE = /\b(?:mill|milh|mio|mrd|mld|mln|tsd|tausend|thous|bn|000)/i;
/** A letter beside a currency, in a text that is little more. */
const LETTER_OF_SCALE =
  /^(?=.{0,16}$)(?:.*(?:[$€£¥₹]|\b[A-Z]{3}\b|\bkr\b).{0,5}\b[MKBmk]{1,2}\b|\W*(?:in )?[MKBmk]{1,2}\b ?(?:[$€£¥₹]|[A-Z]{3}\b))/;

/** The headers, and the asides above a table, that seem to give a scale. */
function hintsOfScale({ shape, above }: ShapedTable): string[] {
  const texts = [...(shape.rows[0]?.band.titles ?? []), ...above.slice(-2).filter((text) => ASIDE.test(text))];
  return texts.filter(
    (text) =>
      LETTER_OF_SCALE.test(text) ||
      SCALE_LIKE.test(text.replace(/(?!\b1,000\b(?!,))\b\d+(?:,\d{3})*,000|\d [mb]illion/g, '')),
  );
}

export function hintsAtScale(table: ShapedTable): boolean {
  return hintsOfScale(table).length > 0;
}

/** It seems to give a scale, though in no words that are known, so the scale of the pages around it may not be its own. */
export function hasUnreadScale(table: ShapedTable): boolean {
  const hints = hintsOfScale(table);
  return hints.length > 0 && hints.every((text) => text.length < 40 && !readScaleNote(text));
}

/** The largest amount that has a currency sign, as printed. */
export function largestSigned({ rows }: Shape): number {
  return rows
    .flatMap(({ values }) => values)
    .reduce((most, entry) => (entry?.amount?.currencySign ? Math.max(most, Math.abs(entry.amount.number)) : most), 0);
}

/** The largest amount in the columns that have a currency sign, which is often on their first row alone. */
export function largestUnderSign({ rows }: Shape): number {
  const signed = new Set<number>();
  let largest = 0;
  for (const { label, values } of rows) {
    // Shares are counted in full at the foot of a statement that is in thousands.
    if (/\bshares?\b/i.test(label.text)) break;
    values.forEach((entry, column) => {
      if (entry?.amount?.currencySign) signed.add(column);
      if (signed.has(column)) largest = Math.max(largest, Math.abs(entry?.amount?.number ?? 0));
    });
  }
  return largest;
}

const ROUNDED = /\brounded (?:off )?to (?:the )?(?:nearest )?(?:thousand|\$?1,000|\$?['’]?000)/i;

function endsInNoughts({ rows }: Shape): boolean {
  const sizes = rows.flatMap(({ values }) => values.flatMap((entry) => Math.abs(entry?.amount?.number ?? 0) || []));
  const large = sizes.filter((size) => size >= LEAST_TELLING);
  return large.length > 1 && large.every((size) => size % 1000 === 0);
}

/** The scale stated for a whole table: in its corner, across its headers or just above it. */
export function statedNote({ shape, above }: ShapedTable): ScaleNote | undefined {
  const band = shape.rows[0]?.band;
  const across = (band?.headers ?? []).flatMap((row) => {
    const texts = [...new Set(row.flatMap((entry) => entry?.content.text ?? []))];
    const [text = ''] = texts;
    const covered = row.filter(Boolean).length;
    const general =
      covered === row.length ||
      (isScaleNote(text) && (covered * 2 > row.length || /except/i.test(text) || shape.spanless));
    return texts.length === 1 && general ? text : [];
  });
  const leadIn = above.filter((text) => !FOOTNOTE.test(text) || text.endsWith(':'));
  const places = [band?.corner ?? '', ...across, ...leadIn.reverse().map((text) => text.slice(-300))];
  const notes = places.flatMap((text) => readScaleNote(text) ?? []);
  // Amounts that are "rounded to thousands" may keep their noughts.
  if (places.some((text) => ROUNDED.test(text)) && endsInNoughts(shape)) return { ...notes[0], amounts: 0 };
  return notes.length > 0 ? { ...notes[1], ...notes[0] } : undefined;
}

/** A second table under the same named columns, with no words of its own to introduce it, is in the scale of the first. */
export function repeatsColumns({ shape, above }: ShapedTable, before: ShapedTable): boolean {
  if (shape.width < 2 || above.some((text) => /[a-z]/i.test(text) && !FOOTNOTE.test(text))) return false;
  const earlier = headersOf(before.shape);
  return headersOf(shape).every((header) => /^\D+$/.test(header) && earlier.includes(header));
}

const ENDS_IN_CURRENCY = new RegExp(String.raw`(?:^|\d |\(|\bin )(${CURRENCY})\)?(?: \(?(?:un)?audited\)?)?$`, 'i');

/** A currency with no scale beside it, in the corner or over every dated column. */
export function bareCurrency(shape: Shape): string | undefined {
  const signOf = (text: string): string | undefined => ENDS_IN_CURRENCY.exec(text)?.[1];
  const signs = new Set(headersOf(shape).flatMap((header) => (/\d/.test(header) ? [signOf(header)] : [])));
  return signOf(shape.rows[0]?.band.corner ?? '') ?? (signs.size === 1 ? [...signs][0] : undefined);
}

/** A table that troubles to give its currency would have given its scale too. */
export function bareCurrencyNote({ shape, above }: ShapedTable): ScaleNote | undefined {
  const sign = bareCurrency(shape);
  // Nobody counts whole pounds in tenths.
  const inTenths = shape.rows.some(({ values }) =>
    values.some((entry) => entry?.amount?.decimals === 1 && !entry.amount.measure),
  );
  if (!sign || inTenths || above.some((text) => SCALE_LIKE.test(text))) return undefined;
  return { amounts: 0, moneyOnly: true, currency: currencyNamedIn(sign) };
}

export function tellingNumbers({ rows }: Shape): number[] {
  const numbers: number[] = [];
  for (const { values } of rows) {
    for (const entry of values) {
      const { number = 0, decimals = 0, measure, yearLike } = entry?.amount ?? {};
      const digits = Math.round(Math.abs(number) * 10 ** decimals);
      if (digits >= LEAST_TELLING && digits % 100 !== 0 && decimals < 2 && !measure && !yearLike)
        numbers.push(Math.abs(number));
    }
  }
  return numbers;
}

/** The stock performance graph follows $100, put into each of several things. */
export function isIndexed({ rows }: Shape): boolean {
  const grid = rows
    .map(({ values }) => values.map((entry) => entry?.amount?.number))
    .filter((row) => row.some(Boolean));
  const isBase = (numbers: (number | undefined)[]): boolean =>
    numbers.length > 1 && numbers.every((number) => number === 100);
  const signed = rows.some(({ values }) => values.some((entry) => entry?.amount?.currencySign));
  return signed && (isBase(grid.map(([first]) => first)) || isBase(grid[0] ?? []));
}
