import { scaleOfWord } from '../amounts/notation';

/** What a note such as "(In millions, except per-share amounts)" says. */
export interface ScaleNote {
  /** Of money, and of anything else that the note does not set apart. */
  amounts?: number;
  shares?: number;
  /** The note speaks of money alone: "dollars in millions". */
  moneyOnly?: boolean;
  /** The note lists its exceptions, so whatever it does not list is scaled. */
  exhaustive?: boolean;
  /** Things other than shares that it excepts, in the singular: "except employees and store data". */
  excepted?: string[];
  /** It scales floor space too. */
  area?: boolean;
  currency?: string;
}

const SCALE =
  /(?<![\d.] ?)(?<!\b(?:of|hundreds|tens) )\b(thousands|millions|billions)\b(?! of (?!(?:\S+ ){0,2}(?:dollars|shares|euros?|pounds|yen|units|usd|us\$|\$)))|(?:\bin |[$€£] ?|\b(?:usd|eur|gbp|rmb) ?)(thousand|million|billion|mm|bn|mn|m)\b|\((thous|mil|bil)\.?\)|(?<![\d,.])['’]?000(?:['’]?s\b| omitted|(?=\)|$))/gi;
const MAY_STATE_SCALE = /(?<!\d [mb])illion|thous|il\.?\)|(?<!\d,)000|[$€£] ?[mb]/i;
const ABBREVIATIONS: Partial<Record<string, number>> = { thous: 3, mil: 6, bil: 9 };
const SHARES = /\b(?:shares?|units|options|rsus)\b/i;
const MONEY = /[$€£]|\b(?:dollars?|euros?)\b/i;
const PER_SHARE = /\bper[ -](?:\w+ )?(?:share|unit)s?\b/gi;
const OF_WHAT = /^ of \w+/;
const MONEY_TOO = /(?:dollars?|\$|(?<!share )amounts?),? (?:and|&)|(?:and|&) (?:dollars?|\$)/i;
const OPEN_BRACKET = /\([^()]*$/;
const EXCEPT = /\bexcept|\bexcluding\b/i;
/** "Gross margin percentages" and "revenue per ton" except nothing of the margin or the revenue itself. */
const DERIVED = /\b(?:per|percent\w*|ratios?|rates?|margins?)\b|%/i;
/** The words of a list of exceptions that name no row, or name what is recognised without it. */
const NAMES_NOTHING =
  /^(?:and|for|the|where|when|otherwise|noted|indicated|stated|specified|data|amount|number|count|information|figure|total|average|other|operating|net|earning|income|loss|common|preferred|stock|share|option|unit|par|value|price|dividend|cash|weighted|related|outstanding|basic|diluted|selected|certain|sale|revenue|cost)$/;
const CURRENCIES: [RegExp, string][] = [
  [/\b(?:u\.? ?s\.?|united states) dollars|\bus\$|\busd\b/i, 'USD'],
  [/\bcanadian dollars|\b(?:c|cdn|cad) ?\$|\bcad\b/i, 'CAD'],
  [/\baustralian dollars|\baud\b/i, 'AUD'],
  [/\beuros\b|€|\beur\b/i, 'EUR'],
  [/\bpounds sterling|£|\bgbp\b/i, 'GBP'],
  [/\byen\b|\bjpy\b/i, 'JPY'],
  [/\brenminbi\b|\brmb\b/i, 'CNY'],
  [/\bswiss francs|\bchf\b/i, 'CHF'],
];

export function currencyNamedIn(text: string): string | undefined {
  return CURRENCIES.find(([pattern]) => pattern.test(text))?.[1];
}

function nounsOf(text: string): string[] {
  return (text.toLowerCase().match(/[a-z]{3,}/g) ?? []).map((word) => word.replace(/s$/, ''));
}

function thingsIn(exceptions: string): string[] {
  const [list = ''] = exceptions.split(/[.;:]/);
  const items = list.split(/,| and /).filter((item) => !DERIVED.test(item));
  return items.flatMap(nounsOf).filter((word) => !NAMES_NOTHING.test(word));
}

/** Whether a label or header is the name of something that a note excepts, as "Stores" is and "Store rents" is not. */
export function isExcepted(name: string, { excepted = [] }: ScaleNote = {}): boolean {
  if (excepted.length === 0) return false;
  const [subject = ''] = name.split(/ (?:at|as of|open\w*)\b|[,(]/i);
  return excepted.includes(nounsOf(subject).at(-1) ?? '');
}

export function readScaleNote(text: string): ScaleNote | undefined {
  if (!MAY_STATE_SCALE.test(text)) return undefined;
  const note: ScaleNote = {};
  let from = 0;
  for (const match of text.matchAll(SCALE)) {
    const scale = ABBREVIATIONS[match[3]?.toLowerCase() ?? ''] ?? scaleOfWord(match[1] ?? match[2] ?? 'thousand');
    const end = match.index + match[0].length;
    // What is scaled stands just before ("shares in thousands") or just after ("thousands of shares").
    const before =
      text
        .slice(Math.max(from, match.index - 60), end)
        .split(/[(;]/)
        .at(-1) ?? '';
    const subject = (OF_WHAT.exec(text.slice(end, end + 20))?.[0] ?? before).replace(PER_SHARE, '');
    const inBrackets = OPEN_BRACKET.test(text.slice(Math.max(0, match.index - 200), match.index));
    const aboutShares = SHARES.test(subject) && (inBrackets || subject.length < 50);
    if (aboutShares) note.shares ??= scale;
    if (note.amounts === undefined && (!aboutShares || MONEY_TOO.test(subject))) {
      note.amounts = scale;
      note.moneyOnly = !aboutShares && MONEY.test(subject);
    }
    from = end;
  }
  if (from === 0) return undefined;
  const exceptions = (text.slice(from, from + 90).split(EXCEPT)[1] ?? '').split(')')[0] ?? '';
  if (exceptions !== '') Object.assign(note, { exhaustive: true, excepted: thingsIn(exceptions) });
  if (/\bsquare f/i.test(text.slice(Math.max(0, from - 60), from))) note.area = true;
  if (SHARES.test(exceptions.replace(PER_SHARE, ''))) note.shares ??= 0;
  const currency = currencyNamedIn(text);
  if (currency) note.currency = currency;
  return note;
}

const ONLY_SCALE =
  /^[([]? ?(?:(?:all|tabular|dollars?|amounts?|shares?|figures|and|are|stated|expressed|presented|unaudited[,;]|(?:retail )?square feet|u\.?s\.?|usd|[$€£]|in) ?)*(?:thousands|millions|billions|['’]?000['’]?s?|(?<=[$€£] ?)(?:m|mm|bn|million))\b/i;

/** Whether the text is a note on scale and nothing else. */
export function isScaleNote(text: string): boolean {
  return text.length < 160 && ONLY_SCALE.test(text) && !/\b(?:19|20)\d\d\b/.test(text);
}

/** The text without its bracketed note on scale. */
export function withoutScaleNote(text: string): string {
  if (!text.includes('(')) return text;
  return text.replace(/ ?\([^()]*\)/g, (aside) => (isScaleNote(aside.trim()) ? '' : aside)).trim();
}
