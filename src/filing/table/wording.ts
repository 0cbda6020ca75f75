import { NUMBER_WORD } from '../../period/numberWords';
import { CURRENCY, CURRENCY_NAME, currencyNamedIn } from '../amounts/currencies';
import type { UnitKind } from '../amounts/unit';
import { type Counted, countedBy } from './counts';
import { readScaleNote, type ScaleNote } from './scaleNote';

/** What the words of a label, header or caption say about the numbers beside or under them. */
export interface Wording {
  /** What they say outright. */
  kind?: UnitKind;
  /** What they suggest, where the signs agree: "Stock options exercised" may head a count or an amount. */
  hint?: UnitKind;
  /** Points are counted in basis points. */
  basisPoints?: boolean;
  /** What a plain number counts, where that bears on its scale. */
  counts?: Counted;
  /** An average count may have a fraction without being scaled. */
  averaged?: boolean;
  /** Money for each ton, user or the like, which a table's scale is not meant for. */
  unitPrice?: boolean;
  note?: ScaleNote;
  /** Amounts for each share are in cents or pence. */
  cents?: boolean;
  /** Where they name one as what the amounts are in. */
  currency?: string;
}

const UNIT_PRICE =
  /\bper (?:[\w-]+ ){0,2}?(?:ton(?:ne)?|barrel|bbl|boe|mcfe?|mmbtu|[km]wh|gallon|pound|lb|ounce|oz|foot|ft|car(?:load)?|mile|user|member(?:ship)?|subscriber|room|passenger|transaction|admission|piece|package|shipment|customer|bed|patient day|home|vehicle)\b|\b(?:arp[uam]|revpar|average (?:daily rate|monthly rent(?:al rate)?|ticket|check|fare|selling price))\b/i;

/** The first match wins. */
const KINDS: [RegExp, UnitKind][] = [
  [/(?<!\d )\b(?:basis points|bps)\)?$|\((?:in )?(?:basis points|bps|pts|points)\)/i, 'points'],
  [
    /(?<![\d/] ?)%|(?<=\d{4} )%|(?<= )%(?= of )|(?<!(?<!\d{3})\d )\bpercent(?:age)?s?\b(?!.{0,3}of.completion)/i,
    'percent',
  ],
  [
    /^(?!.*(?:par value|\$|\d shares))(?:.*\b(?:shares|units|stock) (?:used|outstanding|at (?:year|period)[ -]end)|.*\bnumber ?of ?(?:\w+ ){0,3}(?:shares|options|units|rsus|warrants|awards|securities(?!$))|(?!.*(?:price|value|^\w+ \w+ per)).*\baverage (?:[\w-]+ ){0,4}(?:shares|units)\b|denominator|.*\(shares\)|.*\| shares$|.*\bin shares\b|.*\b(?:stock|shares) number$)/i,
    'shares',
  ],
  [
    /^(?!.*(?:\$ ?[\d.]|\d cents|par value|numerator|used (?:in|to|for)|\bfor (?:basic|diluted) )).*(?:per[ -](?:[\w-]+ ){0,4}(?:share|unit|ads|option|stock)\b|\beps\b)|(?:exercise|share|stock|grant|strike|market|high and low (?:\w+ ){0,2}) ?prices?\b|\baverage (?:price|(?:grant[ -]date )?fair value)|\baverage grant/i,
    'per-share',
  ],
  [/\bpar value\)? (?:number of )?shares$|\d number of shares$/i, 'shares'],
  [/\b(?:in|number of) days\b|\(days\)|^days\b/i, 'days'],
];
const RATIO = /\bratios?\b|\b(?:inventory|assets?|receivables?) turn(?:over|s)\b|\bbook-to-bill\b/i;
const HINTS: [RegExp, UnitKind][] = [
  [
    /\b(?:capital|cet ?1|tier 1(?: leverage)?|adequacy|liquidity coverage|cost.(?:to.)?income|efficiency|overhead|payout|combined|loss|expense|operating|deposits?) ratios?\b/i,
    'percent',
  ],
  [
    /\brates?$|^rate of\b|(?:\bto |\/ ?)(?:total|average|period-end|risk-weighted) (?:\w+ ){0,2}(?:loans|assets|deposits|equity)\b/i,
    'percent',
  ],
  [/[$€£]|\b(?:amounts?|dollars?|value|costs?|expense|proceeds|payments?|cash|capital|deficit)\b/i, 'money'],
  [/\b(?:rates?|margins?|yields?|volatility|growth|return on)\b/i, 'percent'],
  [/\b(?:shares|options|[rp]su['’]?s|warrants|(?:stock|share) (?:units|awards))\b/i, 'shares'],
];
const LONGEST_WORDING = 300;
const UNSCALED =
  /\((?:in )?(?:(?:whole |actual )?(?:dollars|numbers|amounts)|actuals?|ones)\)|\bin whole\b|\bnot in (?:thousands|millions)/i;
/** A small coin, unless a number counts it: "shares of 10 pence each". */
const IN_CENTS = new RegExp(
  String.raw`(?<!(?:\b\d{1,3}|\b(?:${NUMBER_WORD}|and))[ -]?(?:[a-z]+ )?)(?:(?<![a-z])(?:(?:euro)?cents|cps|cts|pence|sen|[öø]re|paise|groszy)\b(?! pro)|¢)|[(,] ?(?:(?!per )[\w.$€]+ ){0,2}cent(?: per \w+)?(?:\)|$)`,
  'i',
);
const PER_SHARE_IN_PENCE = /(?:share|eps|basic|diluted)\b.*(?:\(p\)|, p$)|(?:^|\d\d )p$/i;
/** Only the case of the last letter tells pence from pounds. */
const PENCE_CODE = /\bGB[pXx]\b/;
const CENTS_IN_SHORT = /(?:\b(?:US|ZA|AU|A|NZ|EUR)|€) ?c(?=\)|$)|\bc ?(?:\/ ?|per )(?:share|sh)\b|(?:^|\d\d )c$/;
/** A header ends in its currency and a label sets it in brackets. "Euro notes" names none. */
const IN_CURRENCY = new RegExp(
  String.raw`(?:^|\d{4} |\(|\bin )(?:${CURRENCY}|${CURRENCY_NAME}|[a-z]{3}|us cents)(?: \(?note.*| \(?unaudited\)?)?(?:\)|$)`,
  'gi',
);
const EXCEPTIONS = /\bexcept\b[^)]*/gi;
const DILUTION = /\b(?:basic|(?:anti-?)?dilut\w+)\b/i;
const EARNINGS = /\b(?:income|earnings|loss|operations)\b/i;

export function readWording(text: string): Wording {
  const words = text.slice(0, LONGEST_WORDING).replace(EXCEPTIONS, '');
  const named = KINDS.find(([pattern]) => pattern.test(words))?.[1];
  const counts = named ? undefined : countedBy(words);
  const kind = named ?? (counts ? 'number' : RATIO.test(words) ? 'ratio' : undefined);
  const hint = HINTS.find(([pattern]) => pattern.test(words))?.[1];
  const [cents, pence] = [
    IN_CENTS.test(words) || CENTS_IN_SHORT.test(words),
    PER_SHARE_IN_PENCE.test(words) || PENCE_CODE.test(words),
  ];
  return {
    kind,
    hint,
    basisPoints: kind === 'points' && /basis|bps/i.test(words),
    counts,
    averaged: kind === 'number' && /average|equivalent/i.test(words),
    unitPrice: UNIT_PRICE.test(words),
    cents: pence || cents,
    currency: pence ? 'GBP' : currencyNamedIn(cents ? words : (words.match(IN_CURRENCY)?.join(' ') ?? '')),
    note: UNSCALED.test(words) ? { amounts: 0 } : readScaleNote(text),
  };
}

/** The headings above a row speak with the voice of the nearest one that says anything. */
export function nearest(wordings: Wording[]): Wording {
  const { kind, basisPoints, counts } = wordings.findLast((each) => each.kind) ?? {};
  const { hint, unitPrice } = wordings.at(-1) ?? {};
  const { cents, currency } = wordings.findLast((each) => each.cents || each.currency) ?? {};
  return {
    kind,
    basisPoints,
    counts,
    hint,
    unitPrice,
    cents,
    currency,
    note: wordings.findLast((each) => each.note)?.note,
  };
}

/** What "basic" or "diluted" stands for in a label that does not say: earnings per share, or the shares behind it. */
export function dilutionKind(words: string, decimals: number): UnitKind | undefined {
  if (!DILUTION.test(words)) return undefined;
  if (decimals === 2) return 'per-share';
  return EARNINGS.test(words) ? undefined : 'shares';
}
