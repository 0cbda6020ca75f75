import { NUMBER_WORD, numberOfWords } from './numberWords';

/** What the words around a date say of the period that it ends. */
export interface Duration {
  /** 0 for a balance at a date. */
  months?: number;
  quarter?: number;
}

const ORDINALS = ['fir', 'sec', 'thi', 'fou'];
const WEEKS_A_MONTH = 52 / 12;

const COUNTED = new RegExp(
  String.raw`(?<!than |within |next |over |under |to |-)\b(\d\d?|${NUMBER_WORD})[ -](?:fiscal )?(month|week)s?(?: (?:fiscal |transition )?periods?)?(?: end| \d{4}|$| of| to\b| %| percent| change| [a-z]{3,9}\.? \d\d?,)`,
  'i',
);
const QUARTER =
  /\b(?:(first|second|third|fourth)|([1-4])(?:st|nd|rd|th))[ -](?:fiscal )?(?:quarter|qtr)|\bq(?:tr\.? ?)?([1-4])(?!\d)|\b([1-4])q/i;
const HALF = /\b(?:(first|1st)|second|2nd)[ -]half\b|\b(?:(h1|1h)|h2|2h)(?=\d\d\b|\b)/i;
export const YEAR_TO_DATE = /\bytd\b|\byear[ -]to[ -]date\b|\bcumulative (?:quarter|period)/i;
export const TRAILING = /\b(?:ltm|ttm|r12m?|(?:rolling|trailing|last) (?:12|twelve)[ -]months?)\b/i;
const DURATION_WORDS: [RegExp, number][] = [
  [/\bquarters? end/i, 3],
  [/\bhalf[ -]year\b/i, 6],
  [TRAILING, 12],
  [
    /\b(?:years?|fiscal)(?: \w+)? end(?:ed|ing)\b|\bfull[ -]year\b|\byear to (?:\d|[a-z]{3,9} \d\d?,)|\bfor the (?:fiscal )?years?\b/i,
    12,
  ],
  [/\b(?:as of|as at|at|balances?|year[ -]end|end of)\b/i, 0],
];

/** The first quarter that a text names. */
export function readQuarter(text: string): number | undefined {
  const [, ordinal, ...digits] = QUARTER.exec(text) ?? [];
  return (
    (ordinal ? ORDINALS.indexOf(ordinal.slice(0, 3).toLowerCase()) + 1 : Number(digits.find(Boolean))) || undefined
  );
}

export function readDuration(text: string): Duration {
  const [, count, measure] = COUNTED.exec(text) ?? [];
  if (count && measure) {
    const length = Number(count) || numberOfWords(count);
    return { months: /^w/i.test(measure) ? Math.round(length / WEEKS_A_MONTH / 3) * 3 || 1 : length };
  }
  const quarter = readQuarter(text);
  if (quarter && YEAR_TO_DATE.test(text)) return { months: quarter * 3 };
  if (quarter) return { months: 3, quarter };
  const half = HALF.exec(text);
  if (half) return { months: 6, quarter: (half[1] ?? half[2]) ? 2 : 4 };
  return { months: DURATION_WORDS.find(([pattern]) => pattern.test(text))?.[1] };
}
