import { CURRENCY_IN_CELL } from '../amounts/currencies';
import { DIGITS, MEASURE, type Measure, measureOf, SCALE_WORD, scaleOfWord, signedNumber } from '../amounts/notation';
import { scanNumbers } from '../amounts/numbers';

/** What a cell prints, before its row and column say what that means. */
export interface Amount {
  /** Where it stands in the cell's text, without footnote marks. */
  start: number;
  end: number;
  /** With the printed sign. */
  number: number;
  /** Digits after the decimal point. */
  decimals: number;
  /** A dash, which means zero. */
  dash: boolean;
  /** Four bare digits that could be a year. */
  yearLike: boolean;
  currencySign?: string;
  /** From a word in the cell itself: "$1.3 billion". */
  scale?: number;
  measure?: Measure;
  /** Any other word after the digits: "5.6 years", "811 MW". */
  word?: string;
  /** It is one end of a range in its cell. */
  range?: 'low' | 'high';
}

const AMOUNT = new RegExp(
  String.raw`^(?<lead>[\s~]*)(?<printed>(?<opening>(?:[-−–+(]\s*){0,2}(?:(?<sign>${CURRENCY_IN_CELL})\s*)?(?:[-−–+(]\s*)?)` +
    String.raw`(?:(?<digits>${DIGITS})|(?<dash>[-−–—―‒]{1,4}(?:0-)?|nil\b))(?:\s*\))?` +
    String.raw`(?:\s*(?:(?<measure>${MEASURE})|(?<scale>${SCALE_WORD}|[kmb])\b|(?<word>(?!and|or|to)[a-z]{1,10}\b\.?)))?(?:\s*\))?)` +
    String.raw`(?:\s*(?:\(\s?(?:\d{1,2}|[a-z]{1,3})(?:\s?,\s?\w{1,2}){0,4}\s?\)|\[\w{1,2}\]|\((?:\*+|note \d+)\)|[*†‡#]|(?<=[)%] )\d),?){0,5}\s*$`,
  'i',
);
const NEGATIVE = /[-−–(]/;
const YEAR = /^(?:19|20)\d\d$/;
const LONGEST_AMOUNT = 60;

/** The amount that a cell holds, when it holds that and nothing else. */
export function readAmount(text: string): Amount | undefined {
  const groups = text.length <= LONGEST_AMOUNT ? AMOUNT.exec(text)?.groups : undefined;
  if (!groups) return undefined;
  const { lead = '', printed = '', opening = '', sign, digits = '0', dash, measure, scale, word } = groups;
  // "2024 Percent" heads a column.
  if (YEAR.test(digits) && /^per/i.test(measure ?? '')) return undefined;
  const point = digits.indexOf('.');
  return {
    start: lead.length,
    end: lead.length + printed.length,
    number: signedNumber(digits, NEGATIVE.test(opening)),
    decimals: point < 0 ? 0 : digits.length - point - 1,
    dash: dash !== undefined,
    yearLike: opening === '' && !measure && !scale && YEAR.test(digits),
    currencySign: sign,
    scale: scale === undefined ? undefined : scaleOfWord(scale),
    measure: measure === undefined ? undefined : measureOf(measure),
    word,
  };
}

const DATE_OR_FRACTION = /\d\/\d/;
const LONGEST_CELL = 80;
const TWO_ENDS = /^\D{0,3}[\d.,]+ ?%? ?(?:[-–—~]|to) ?\D{0,3}[\d.,]+\D{0,12}$/i;
const APPROXIMATE =
  /^(?:approx\w*\.?|about|around|at least|up to|over|under|up|down|[<>≥≤≈]) ?\$?[\d.,]+ ?(?:%|[mb]illion|pts|bps)?$/i;
const OPENS_RANGE = /^(?:\W{0,4}|[A-Z]{1,3}\$|(?:up|down|flat to|approximately|increase of|decrease of)\D{1,8})\d/i;

/** Whether a cell gives an amount loosely: by its two ends, as "0.5% – 4.85%" does, or as "about $5 million". */
export function isLooseAmount(text: string): boolean {
  if (text.length > LONGEST_CELL) return false;
  if (TWO_ENDS.test(text) || APPROXIMATE.test(text)) return true;
  return /[$€£%]/.test(text) && OPENS_RANGE.test(text) && scanNumbers(text)[0]?.range !== undefined;
}

/** The amounts in a cell that also holds words or a range: "3.75% above LIBOR", "$450 to $470". */
export function amountsWithin(text: string): Amount[] {
  if (text.length > LONGEST_CELL || !/\d/.test(text) || DATE_OR_FRACTION.test(text)) return [];
  if (text.length > LONGEST_AMOUNT && !isLooseAmount(text)) return [];
  const figures = scanNumbers(text).filter(({ role }) => role === 'figure');
  const amounts = figures.map(({ printed }) => readAmount(/\d/.test(printed) ? printed : '0'));
  return figures.flatMap(({ start, end, number, unit, scale, range }, at) => {
    const amount = amounts[at];
    if (!amount) return [];
    const currencySign = amount.currencySign ?? (range && unit.currency && amounts[at - 1]?.currencySign);
    const measure = !currencySign && scale < 0 ? { ...amount.measure, kind: unit.kind, scale } : amount.measure;
    const word = currencySign ? undefined : /[a-z]+/i.exec(text.slice(figures.at(-1)?.end))?.[0];
    const falls = !range && at === 0 && /^down /i.test(text);
    return {
      ...amount,
      start,
      end,
      number: falls ? -Math.abs(number) : number,
      currencySign,
      measure,
      scale: scale > 0 ? scale : undefined,
      word,
      range,
    };
  });
}
