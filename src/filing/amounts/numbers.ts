import { MONTH } from '../../period/dates';
import type { Span } from '../../text/span';
import { applyScale, CURRENCY, currencyOf, DIGITS, MEASURE, measureOf, scaleOfWord, signedNumber } from './notation';
import type { Unit } from './unit';

/** A number found in running text. `printed` is exactly its span. */
export interface ScannedNumber extends Span {
  printed: string;
  /** The digits with their printed sign and no scale. */
  number: number;
  /** In base units. */
  value: number;
  /** 0 unless a word or sign beside the number says otherwise. */
  scale: number;
  unit: Unit;
  /** `date` is a day or a month; `reference` names something, as in "Note 7", "10-K" and "(1)". */
  role: 'figure' | 'year' | 'date' | 'reference';
}

const NUMBER = new RegExp(DIGITS, 'g');
const MINUS = String.raw`(?<![\w%)$])[-−–]`;
/** Sticky and looking behind, so that it reads backwards from the digits. */
const OPENING = new RegExp(String.raw`(?<=((\( ?)?(${MINUS})?(?:(${CURRENCY}) ?(\( ?)?([-−–])?)?))`, 'iy');
const CLOSING = new RegExp(
  String.raw`( ?\))?(?:[ -]?((?:thousand|million|billion|trillion)s?|bn|mm|mn)\b|([kmb])\b|[ -]?(${MEASURE}))?( ?\))?`,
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
const INSIDE_NAME = /(?<=[a-z]|[a-z]-|\d[.:]|\d-\d+-|\d{4}-)/iy;
const NAME_GOES_ON = /[a-z]|-[a-z]\b|-\d+-\d|\([a-z]\)|[.:]\d|(?<=\b\d{3}) (?:program|family|series|model)\b/iy;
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
const SERIAL = /^-\d\d(?![\d-])/;
const LIST_MARK = /^\[?\d\d?[.)\]](?!\d)/;
const RANGE_LINK = /^ ?(?:to|and|or|-|–) ?$/i;

function matchesAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** Every number in `text`, in order. `reporting` is the currency that a bare "$" stands for. */
export function scanNumbers(text: string, reporting?: string): ScannedNumber[] {
  const found: ScannedNumber[] = [];
  if (!/\d/.test(text)) return found;
  for (const match of text.matchAll(NUMBER)) {
    // The full stop in "No.5" or "2023.5 stores" is not a decimal point.
    const skip = match[0].startsWith('.') && /[\w.)]/.test(text.charAt(match.index - 1)) ? 1 : 0;
    const next = readNumber(text, match.index + skip, match[0].slice(skip), reporting);
    if (!Number.isFinite(next.value)) continue;
    const previous = found.at(-1);
    if (previous && next.start < previous.end) continue;
    if (previous) shareAcrossRange(previous, next, text);
    found.push(next);
  }
  return found;
}

function readNumber(text: string, at: number, digits: string, reporting?: string): ScannedNumber {
  const digitsEnd = at + digits.length;
  const [, opening = '', outerBracket, minus, sign, innerBracket, innerMinus] = matchesAt(OPENING, text, at) ?? [];
  const [closing = '', closedEarly, scaleWord, scaleLetter, measureWords, closedLate] =
    matchesAt(CLOSING, text, digitsEnd) ?? [];
  const worded = scaleWord ?? (sign ? scaleLetter : undefined);
  const measure = measureWords === undefined ? undefined : measureOf(measureWords);
  const suffixed = worded !== undefined || measure !== undefined;

  // "$(5) million" and "(5)%" are negative, but "($5 million)" is an aside.
  const bracketed = innerBracket
    ? Boolean(closedEarly ?? closedLate)
    : Boolean(outerBracket && closedEarly && suffixed);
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
  const unit = unitOf(text, end, sign, written ? measure?.kind : undefined, reporting);
  return { start, end, printed: text.slice(start, end), number, value: applyScale(number, scale), scale, unit, role };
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

function unitOf(text: string, end: number, sign?: string, measured?: Unit['kind'], reporting?: string): Unit {
  if (measured)
    return measured === 'per-share' ? { kind: measured, currency: currencyOf('$', reporting) } : { kind: measured };
  const aspect = ASPECTS.find(([pattern]) => matchesAt(pattern, text, end))?.[1];
  if (sign) return { kind: aspect === 'per-share' ? aspect : 'money', currency: currencyOf(sign, reporting) };
  return { kind: aspect === 'shares' ? aspect : 'number' };
}

/** In "$1.2 to $1.5 billion" and "5 to 7%", the first number borrows from the second. */
function shareAcrossRange(first: ScannedNumber, second: ScannedNumber, text: string): void {
  if (first.role !== 'figure' || first.scale !== 0 || second.scale === 0 || second.start - first.end > 5) return;
  const alike = first.unit.kind === 'number' ? second.unit.kind !== 'money' : first.unit.kind === second.unit.kind;
  const near = Math.abs(first.number) < Math.abs(second.number) * 20 && Math.abs(first.number) < 1000;
  if (!alike || !near || !RANGE_LINK.test(text.slice(first.end, second.start))) return;
  first.scale = second.scale;
  first.unit = second.unit;
  first.value = applyScale(first.number, first.scale);
}
