import { allMatches } from '../../text/matches';
import { CURRENCY, CURRENCY_NAME, currencyNamedIn, currencyOf, isCurrencyCode } from '../amounts/currencies';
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
  /** It gives amounts for each share in cents or pence. */
  cents?: boolean;
  currency?: string;
  /** The scale of a translation: "in millions of won and thousands of US dollars". */
  translated?: { currency: string; amounts: number };
}

const SCALED_THINGS = String.raw`(?:\S+ ){0,2}(?:dollars|shares|pounds|pesos|units|${CURRENCY_NAME}|${CURRENCY})`;
const SCALE = new RegExp(
  [
    String.raw`(?<![\d.] ?)(?<!\b(?:of|hundreds|tens|not|not (?:\w+ )?(?:in|to)|than|than in) )\b(thousands|millions|billions|lakhs|lacs|crores)\b(?! of (?!${SCALED_THINGS}))`,
    String.raw`(?:\bin |(?:${CURRENCY}) ?|\((?=[mb]illion\)))(thousand|million|billion|trillions?|la(?:kh|c)s?|crores?|crs?|mm|bn|tn|mn|mln|mio|m|k|(?<=[$€£] ?)b)\b`,
    String.raw`\((thous|mil|bil)\.?\)`,
    String.raw`(?<=^|\(|[:a-z] |\d{4} )(thousand|million|billion)(?= (?:${CURRENCY_NAME}|${CURRENCY})(?:[),]|$))`,
    String.raw`(?<![\d,.]|\d )['’]?000(?:['’]?s\b| omitted|(?=\)|$|,? except))|(?<=[$€£'’] ?)000\b(?![,.]\d)`,
  ].join('|'),
  'gi',
);
/** "PLN million", "SEKm", "MSEK" and "TEUR", where only capitals tell a currency from a word. */
const CODE_AND_SCALE =
  /\b([A-Z]{3}) ?(?:in )?([Tt]housand|[MmBb]illion|THOUSAND|[MB]ILLION|m|(?<= )[MKk]|MM|mm|[Tt]rillion|[MmBbt]n|[Mm]ln|[Mm]io)\b|\b([MTKkm])([A-Z]{3})\b/g;
/** The Nordic and South African ways. */
const IN_ONE_THOUSAND =
  /^\(?(?:(?:[Aa]mounts |[Ff]igures )?[Ii]n )?(?:([A-Z]{3}) ?1[ ,.]?000|1[ ,.]?000 ([A-Z]{3}))\)?$/;
/** "($ x 1,000)", "(USD 1,000s)" and "T€". */
const TIMES_THOUSAND = new RegExp(
  String.raw`(?<=^|\()(?:in )?(?:(${CURRENCY}) ?(?:[x×*] ?1[,.]?000|1,000['’]?s)|[x×] ?(${CURRENCY})? ?1[,.]?000|1,000['’]?s|[TK]([€$£])|(?<=in )1,000 (dollars|${CURRENCY_NAME}))(?=[),]|$)`,
  'i',
);
const TIMES_MILLION = /(?<![a-z])[x×] ?(?:1 )?([mb]illion|mln)\b/i;
/** In Portuguese, "mil" is a thousand. */
const MIL_IN_BRAZIL = /(R\$|BRL) ?mil\b(?!\.)/;
const SIX_NOUGHTS = /(?<![\d,.]|\d )['’]?000,000(?:['’]?s)?(?![\d,])/;
/** "CZK mil.", "EUR ths." and "M€". */
const SHORTENED = new RegExp(
  String.raw`(?<=^|\(|\d{4} |\bin )(?:(${CURRENCY}|[a-z]{3}) (mill?|bill?|mrd|ths|thous|tsd)\b\.?|(m|mm|bn)([€£$]))(?=[),]|$)`,
  'i',
);
/** Letters that are a currency only before a scale: "Rm", "RM'000", "Rp billion". */
const LETTERS_AND_SCALE =
  /(?<=^|\d{4} |\(|\b[Ii]n )(RM|Rp|R|W|TL|KD|Kč|zł|K[Ss]hs?|Tk|Ft|N(?=['’])) ?['’]?(?:000(?:['’]?s)?|((?<= )M|mn?|Mn|mln|[Bb]n|[MmBb]illion))(?=[),]|$)/;
/** Japan and China count in ten thousands and hundred millions. */
const IN_MYRIADS = new RegExp(
  String.raw`(?:^|\()(?:units?: ?|in )?(?:(?:${CURRENCY}) ?)?(?:(100 ?(?:m|mn|millions?)|hundreds? (?:of )?millions?)|(?:10,000|['’]0,?000|tens? (?:of )?thousands?))(?: (?:of )?(?:yen|yuan|won|RMB|JPY|CNY)|(?<=(?:¥|RMB|JPY|CNY|KRW|NT\$).{4,24}))(?:\)|$)`,
  'i',
);
/** The Chilean way: "ThCh$" is thousands of pesos, and "MUS$" millions of dollars. */
const SCALE_AND_SIGN = /\b(Th|M)((?:Ch|US)\$)/;
const MAY_STATE_SCALE =
  /(?<!\d [mb])illion|thous|il\.?\)|(?<!\d,)000|[$€£¥₹] ?[mbk]|lakh|lacs|\bcr|whole|actual|(?:in|exact|full) dollars|nearest dollar|\bones\)|^\W{0,2}(?:[\w$]+ ){0,3}in |rounded/i;
/** A heading that gives the currency and no scale says that there is none: "(Expressed in Canadian dollars)". */
const WHOLE = new RegExp(
  [
    String.raw`\bin (?:whole|actual) (?:\S+ )?(?:dollars|amounts|numbers|euros|pounds)|\b(?:whole|actual|exact|full) dollars|\(in dollars\)|^(?:amounts )?in dollars$|\bin ones\)|\bto the nearest dollar\b|\b(?:shown|stated|given|listed|below|follows,?) in dollars:|\bin dollars,? (?:rather than|and not|not)\b|\bnot (?:\w+ )?(?:in|to) (?:thousands|millions)|\((?:\w+ ){0,2}(?:not |un)rounded\)`,
    String.raw`^\((?:(?:all|amounts|are|expressed|stated|presented) ){0,3}in (?:dollars|${CURRENCY_NAME})(?:\)|,? (?:except|unless)\b[^)]*\))$`,
  ].join('|'),
  'i',
);
const ABBREVIATIONS: Partial<Record<string, number>> = { thous: 3, mil: 6, bil: 9 };
const SHARES = /\b(?:shares?|units|options|rsus)\b/i;
const MONEY = /[$€£¥₹]|\b(?:dollars?|euros?)\b/i;
const PER_SHARE = /\bper[ -](?:\w+ )?(?:share|unit)s?\b/gi;
const PER_SHARE_IN_CENTS = /(?<!\d )\b(?:(?:euro)?cents|pence|sen)\b/i;
const OF_WHAT = /^ of \w+/;
const OF_CURRENCY = /^ of [^,;()]+/;
const MONEY_TOO = /(?:dollars?|\$|(?<!share )amounts?),? (?:and|&)|(?:and|&) (?:dollars?|\$)/i;
const OPEN_BRACKET = /\([^()]*$/;
const EXCEPT = /\bexcept|\bexcluding\b/i;
/** "Gross margin percentages" and "revenue per ton" except nothing of the margin or the revenue itself. */
const DERIVED = /\b(?:per|percent\w*|ratios?|rates?|margins?)\b|%/i;
/** The words of a list of exceptions that name no row, or name what is recognised without it. */
const NAMES_NOTHING =
  /^(?:and|for|the|where|when|otherwise|noted|indicated|stated|specified|data|amount|number|count|information|figure|total|average|other|operating|net|earning|income|loss|common|preferred|stock|share|option|unit|par|value|price|dividend|cash|weighted|related|outstanding|basic|diluted|selected|certain|sale|revenue|cost)$/;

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

/** Rewrites a currency's code and its scale in the usual words: "MSEK" becomes "SEK in million". */
function spelledOut(text: string): string {
  const worded = text
    .replace(IN_ONE_THOUSAND, '$1$2 thousand')
    .replace(TIMES_THOUSAND, '$1$2$3$4 in thousands')
    .replace(SIX_NOUGHTS, ' millions')
    .replace(MIL_IN_BRAZIL, '$1 thousand')
    .replace(TIMES_MILLION, 'in $1')
    .replace(SHORTENED, (_, before?: string, word?: string, letter?: string, after?: string) => {
      const short = word ?? letter ?? '';
      return `${before ?? after} in ${/^t/i.test(short) ? 'thousand' : /^(?:b|mrd)/i.test(short) ? 'billion' : 'million'}`;
    })
    .replace(LETTERS_AND_SCALE, (_, sign: string, word?: string) => `${currencyOf(sign)} ${word ?? 'thousand'}`)
    .replace(
      SCALE_AND_SIGN,
      (_, prefix: string, sign: string) => `${currencyOf(sign)} ${prefix === 'M' ? 'million' : 'thousand'}`,
    );
  return worded.replace(CODE_AND_SCALE, (whole, before?: string, word?: string, prefix?: string, after?: string) => {
    const code = before ?? after ?? '';
    return isCurrencyCode(code) ? `${code} in ${word ?? (/m/i.test(prefix ?? '') ? 'million' : 'thousand')}` : whole;
  });
}

export function readScaleNote(printed: string): ScaleNote | undefined {
  const text = spelledOut(printed);
  const myriads = IN_MYRIADS.exec(text);
  if (myriads) return { amounts: myriads[1] ? 8 : 4, moneyOnly: true, currency: currencyNamedIn(text) };
  if (!MAY_STATE_SCALE.test(text) && text === printed) return undefined;
  const note: ScaleNote = {};
  let [first, from] = [Infinity, 0];
  for (const match of allMatches(text, SCALE)) {
    const scale =
      ABBREVIATIONS[match[3]?.toLowerCase() ?? ''] ?? scaleOfWord(match[1] ?? match[2] ?? match[4] ?? 'thousand');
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
    const other =
      first < match.index && !aboutShares && currencyNamedIn(OF_CURRENCY.exec(text.slice(end, end + 40))?.[0] ?? '');
    if (other && scale) note.translated = { currency: other, amounts: scale };
    if (note.amounts === undefined && (!aboutShares || MONEY_TOO.test(subject))) {
      note.amounts = scale;
      note.moneyOnly = !aboutShares && MONEY.test(subject);
    }
    [first, from] = [Math.min(first, match.index), end];
  }
  if (from === 0)
    return WHOLE.test(text) ? { amounts: 0, moneyOnly: true, currency: currencyNamedIn(text.slice(-60)) } : undefined;
  const exceptions = (text.slice(from, from + 90).split(EXCEPT)[1] ?? '').split(')')[0] ?? '';
  if (exceptions !== '') Object.assign(note, { exhaustive: true, excepted: thingsIn(exceptions) });
  if (/\bsquare f/i.test(text.slice(Math.max(0, from - 60), from))) note.area = true;
  if (SHARES.test(exceptions.replace(PER_SHARE, ''))) note.shares ??= 0;
  if (PER_SHARE_IN_CENTS.test(exceptions || text.slice(from, from + 60))) note.cents = true;
  // A long sentence may name a currency for some other reason than to say what the amounts are in.
  const currency = currencyNamedIn(text.slice(Math.max(0, first - 32), from + 48).split(EXCEPT)[0] ?? '');
  if (currency) note.currency = currency;
  return note;
}

const BEFORE_SCALE = String.raw`all|tabular|dollars?|amounts?|shares?|figures|and|are|stated|expressed|presented|unaudited[,;]|(?:retail )?square feet|${CURRENCY}|${CURRENCY_NAME}|u\.?s\.?|(?<=^\W{0,2}(?:in )?)[a-z]{3}(?= in (?:m|mn|bn|thousand|[mb]illion)\b)|in`;
const ONLY_SCALE = new RegExp(
  String.raw`^[([]? ?(?:(?:${BEFORE_SCALE}) ?){0,9}(?:thousands|millions|billions|lakhs?|lacs|crores?|crs?|['’]?000['’]?s?|(?<=(?:${CURRENCY}|in) ?)(?:m|mm|mn|bn|thousand|[mb]illion))\b`,
  'i',
);

/** Whether the text is a note on scale and nothing else. */
export function isScaleNote(text: string): boolean {
  return text.length < 160 && ONLY_SCALE.test(spelledOut(text)) && !/\b(?:19|20)\d\d\b/.test(text);
}

/** The text without its bracketed note on scale. */
export function withoutScaleNote(text: string): string {
  if (!text.includes('(')) return text;
  return text.replace(/ ?\([^()]*\)/g, (aside) => (isScaleNote(aside.trim()) ? '' : aside)).trim();
}
