import { MONTH } from '../../period/dates';
import { allMatches } from '../../text/matches';
import { CURRENCY, CURRENCY_NAME, centsOf, currencyNamedIn, currencyOf, isCurrencyCode } from './currencies';
import {
  applyScale,
  DIGITS,
  MEASURE,
  type Measure,
  measureOf,
  SCALE_WORD,
  scaleOfWord,
  signedNumber,
} from './notation';
import { markRanges } from './ranges';
import type { ScannedNumber } from './scanned';
import type { Unit } from './unit';

export type { ScannedNumber };

/** Groups parted by spaces are one number only where a currency, a word of scale or what they count shows it. */
const SPACED = String.raw`\d{1,3}(?: \d{3})+(?![\d,])(?:\.\d+)?`;
const COUNTED = String.raw`(?<=\b(?:had|has|have|of|was|were|to|with|employ(?:s|ed)|about|around|approximately|some|over) )${SPACED}(?= (?:[a-z]+s|people|staff|full-time)\b|\.?$)`;
const NUMBER = new RegExp(
  String.raw`(?=\d{1,3} \d)(?:(?<=(?:[€£¥₹]|\b[MTK]?(?:EUR|SEK|NOK|DKK|CHF|USD)) ?[-−–]?)${SPACED}|(?<!\$ |\d ?)${SPACED}(?= [mb]illion| [MTK](?:EUR|SEK|NOK|DKK|USD))|${COUNTED})|${DIGITS}`,
  'g',
);
const MINUS = String.raw`(?<![\w%)$])[-−–]`;
/** Sticky and looking behind, so that it reads backwards from the digits. */
const OPENING = new RegExp(String.raw`(?<=((\( ?)?(${MINUS})?(?:(${CURRENCY}) ?(\( ?)?([-−–])?)?))`, 'iy');
const CLOSING = new RegExp(
  String.raw`( ?\))?(?:[ -]?(${SCALE_WORD})\b|( m(?![-&/.]\w)|[kmb]| ?cr)\b|[ -]?(${MEASURE}))?( ?\))?`,
  'iy',
);
const YEAR = /^(?:19|20)\d\d$/;
const AFTER_MONTH = new RegExp(String.raw`(?<=\b${MONTH} ?)`, 'iy');
const BEFORE_MONTH = new RegExp(String.raw`(?:st|nd|rd|th)? ${MONTH},? \d{4}`, 'iy');
const IN_NUMERIC_DATE =
  /(?<=(?<!\d)\d{1,2})\/\d{1,2}\/\d\d|(?<=\d\/\d{1,2})\/\d\d|(?<=\d\/\d{1,2}\/\d\d)|(?<=\d{4}-\d\d)-\d\d|(?<=\d{4}-\d\d-\d\d)/y;
const AFTER_FISCAL = /(?<=\bfy ?['’]?)/iy;
const AFTER_NAMING_WORD =
  /(?<=(?:\b(?:notes?|items?|pages?|parts?|sections?|rules?|forms?|exhibits?|schedules?|tables?|articles?|chapters?|levels?|tiers?|phases?|topics?|subtopics?|regulations?|paragraphs?|footnotes?|asc|asu|sfas|fas|fin|sab|apb|eitf|ifrs|ias|suite|box|s&p|poor['’]s|russell|fortune|nos? ?\.)|[#§]) ?(?:\d{1,4}[a-z]?(?: ?,| and| through| to) ){0,3})/iy;
const INSIDE_NAME = /(?<=[a-z]|[a-z]-|\d[.:]|\d-\d+-|\d{4}-)|(?<=\b\d{3}-)\d\d?\b/iy;
const NAME_GOES_ON = new RegExp(
  [
    String.raw`[a-z]|-[a-z]\b|-\d+-\d|\([a-z]\)|[.:]\d`,
    // A model number: "the 737 program", "lower 737 deliveries", "737 deliveries rose".
    String.raw`(?<=\b\d{3}) (?:program|family|series|model|max)\b|(?<=\b(?:higher|lower|fewer) \d{3}) [a-z]`,
    String.raw`(?<=^\d{3}) [a-z]+ (?:(?:were|was|totaled) \$?\d|increased|decreased|rose|fell|resumed)`,
  ].join('|'),
  'iy',
);
/** File, tax and telephone numbers, and postal codes. */
const IDENTIFIER = /(?<=\d-)\d{4,}|\d+-\d{4,}|\d{3}\) \d{3}-|(?<=\b[A-Z][A-Za-z.]+,? )\d{5}(?! ?[a-z]|\d|\.\d)/y;
const ASPECTS: [RegExp, Unit['kind']][] = [
  [
    /,? (?:per|a|an|each) (?:(?:basic|diluted|common|ordinary|and|class [a-c]) ){0,4}(?:share|ads|unit)\b/iy,
    'per-share',
  ],
  [
    / (?:(?:common|ordinary|preferred|treasury|additional|restricted|outstanding|stock|of its|of our) ){0,3}(?:shares|options|rsus|warrants)\b/iy,
    'shares',
  ],
];
const NEEDS_AMOUNT = /(?<=(?:\b(?:of|was|were|to|from|with|versus|and|or)|\$\S+,) )/y;
const SERIAL = /^-\d\d(?![\d-])/;
const LIST_MARK = /^\[?\d\d?[.)\]](?!\d)/;
const CURRENCY_AFTER = new RegExp(String.raw` (?:${CURRENCY_NAME}|[a-z]{3})\b(?![ -]denominated)`, 'iy');
const CODE_BEFORE = /(?<=\b([A-Z]{3}) ?)/y;
const SCALED_CODE_BEFORE = /(?<=(\b([BMTKk])([A-Z]{3}) ([-−–])?))/y;
const SCALED_CODE_AFTER = / ([BMTKk])([A-Z]{3})\b/y;
const SCALE_OF_PREFIX: Partial<Record<string, number>> = { B: 9, M: 6, T: 3, K: 3, k: 3 };

function matchesAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** Every number in `text`, in order. `reporting` is the currency that a bare "$" stands for. */
export function scanNumbers(text: string, reporting?: string): ScannedNumber[] {
  const found: ScannedNumber[] = [];
  if (!/\d/.test(text)) return found;
  for (const match of allMatches(text, NUMBER)) {
    // The full stop in "No.5" or "2023.5 stores" is not a decimal point.
    const skip = match[0].startsWith('.') && /[\w.)]/.test(text.charAt(match.index - 1)) ? 1 : 0;
    const next = readNumber(text, match.index + skip, match[0].slice(skip), reporting);
    if (!Number.isFinite(next.value)) continue;
    const previous = found.at(-1);
    if (previous && next.start < previous.end) continue;
    found.push(next);
  }
  return markRanges(found, text);
}

function readNumber(text: string, at: number, digits: string, reporting?: string): ScannedNumber {
  const digitsEnd = at + digits.length;
  const [, signed = '', outerBracket, minus, symbol, innerBracket, innerMinus] = matchesAt(OPENING, text, at) ?? [];
  const [closing = '', closedEarly, scaleWord, scaleLetter, measureWords, closedLate] =
    matchesAt(CLOSING, text, digitsEnd) ?? [];
  const scaled = readScaledCode(text, at, digits);
  if (scaled) return scaled;
  const code = scaleWord && signed === '' ? matchesAt(CODE_BEFORE, text, at)?.[1] : undefined;
  const sign = code && isCurrencyCode(code) ? code : symbol;
  const opening = sign === symbol ? signed : text.slice(text.lastIndexOf(sign ?? '', at), at);
  const worded = scaleWord ?? (sign ? scaleLetter?.trim() : undefined);
  const measure = measureWords === undefined ? undefined : measureOf(measureWords);
  const suffixed = worded !== undefined || measure !== undefined;

  // "$(5) million", "(5)%" and "EPS of ($0.05)" are negative, but "($5 million)" is an aside.
  const bracketed = innerBracket
    ? Boolean(closedEarly ?? closedLate)
    : Boolean(
        outerBracket && closedEarly && (suffixed || (sign && matchesAt(NEEDS_AMOUNT, text, at - opening.length))),
      );
  const start = at - opening.length + (outerBracket && (innerBracket || !bracketed) ? outerBracket.length : 0);
  let end = digitsEnd;
  if (suffixed && (bracketed || !closedEarly)) {
    end += closing.length - (closedLate && (closedEarly || !bracketed) ? closedLate.length : 0);
  } else if (bracketed) end += closedEarly?.length ?? 0;

  const written = end > digitsEnd;
  const scale = written ? (measure?.scale ?? scaleOfWord(worded ?? '') ?? 0) : 0;
  const role = sign || written ? 'figure' : roleOfBare(text, at, digits, Boolean(outerBracket && closedEarly));
  if (role !== 'figure') {
    const number = signedNumber(digits, false);
    return { start: at, end: digitsEnd, printed: digits, number, value: number, scale, unit: { kind: 'number' }, role };
  }
  const number = signedNumber(digits, bracketed || Boolean(minus ?? innerMinus));
  const named = !sign && worded ? currencyNamedIn(matchesAt(CURRENCY_AFTER, text, end)?.[0] ?? '') : undefined;
  const unit = unitOf(text, end, sign ?? named, written ? measure : undefined, reporting);
  return { start, end, printed: text.slice(start, end), number, value: applyScale(number, scale), scale, unit, role };
}

/** The Nordic "MSEK 1,412" and "284 TEUR", where the currency's code carries the scale. */
function readScaledCode(text: string, at: number, digits: string): ScannedNumber | undefined {
  const digitsEnd = at + digits.length;
  const [, before = '', letterBefore, codeBefore, minusAfterCode] = matchesAt(SCALED_CODE_BEFORE, text, at) ?? [];
  const [after = '', letterAfter, codeAfter] = matchesAt(SCALED_CODE_AFTER, text, digitsEnd) ?? [];
  const currency = codeBefore ?? codeAfter;
  if (!currency || !isCurrencyCode(currency) || YEAR.test(digits)) return undefined;
  const minus = codeBefore ? minusAfterCode : matchesAt(OPENING, text, at)?.[3];
  const [start, end] = codeBefore
    ? [at - before.length, digitsEnd]
    : [at - (minus?.length ?? 0), digitsEnd + after.length];
  const [number, scale] = [
    signedNumber(digits, Boolean(minus)),
    SCALE_OF_PREFIX[letterBefore ?? letterAfter ?? ''] ?? 0,
  ];
  const unit: Unit = { kind: 'money', currency };
  return {
    start,
    end,
    printed: text.slice(start, end),
    number,
    value: applyScale(number, scale),
    scale,
    unit,
    role: 'figure',
  };
}

function roleOfBare(text: string, at: number, digits: string, inBrackets: boolean): ScannedNumber['role'] {
  const end = at + digits.length;
  if (digits.length === 2 && matchesAt(AFTER_FISCAL, text, at)) return 'year';
  if (YEAR.test(digits)) return SERIAL.test(text.slice(end, end + 4)) && isNamed(text, at) ? 'reference' : 'year';
  if (digits.length <= 2) {
    if (matchesAt(AFTER_MONTH, text, at) ?? matchesAt(BEFORE_MONTH, text, end)) return 'date';
    if (matchesAt(IN_NUMERIC_DATE, text, end)) return 'date';
    if (text[end] === '/' || text[at - 1] === '/') return 'reference';
    if (inBrackets || (at <= 1 && LIST_MARK.test(text))) return 'reference';
  }
  if (!digits.includes(',') && matchesAt(IDENTIFIER, text, at)) return 'reference';
  if (matchesAt(INSIDE_NAME, text, at) ?? matchesAt(NAME_GOES_ON, text, end)) return 'reference';
  return !digits.includes(',') && isNamed(text, at) ? 'reference' : 'figure';
}

function isNamed(text: string, at: number): boolean {
  return matchesAt(AFTER_NAMING_WORD, text, at) !== null;
}

function unitOf(text: string, end: number, sign?: string, measure?: Measure, reporting?: string): Unit {
  if (measure?.kind === 'per-share') return { kind: measure.kind, currency: measure.currency ?? centsOf(reporting) };
  if (measure) return { kind: measure.kind };
  const aspect = ASPECTS.find(([pattern]) => matchesAt(pattern, text, end))?.[1];
  if (sign) return { kind: aspect === 'per-share' ? aspect : 'money', currency: currencyOf(sign, reporting) };
  return { kind: aspect === 'shares' ? aspect : 'number' };
}
