import type { UnitKind } from '../unit';
import { readScaleNote, type ScaleNote } from './scaleNote';

/** What the words of a label, header or caption say about the numbers beside or under them. */
export interface Wording {
  /** What they say outright. */
  kind?: UnitKind;
  /** What they suggest, where the signs agree: "Stock options exercised" may head a count or an amount. */
  hint?: UnitKind;
  /** Points are counted in basis points. */
  basisPoints?: boolean;
  note?: ScaleNote;
}

/** The first match wins. */
const KINDS: [RegExp, UnitKind][] = [
  [/\b(?:basis points|bps)\)?$|\((?:in )?(?:basis points|bps|pts|points)\)/i, 'points'],
  [/(?<![\d/] ?)%|(?<=\d{4} )%|(?<!\d )\bpercent(?:age)?s?\b(?!.{0,3}of.completion)/i, 'percent'],
  [
    /^(?!.*(?:par value|\$|\d shares))(?:.*\b(?:shares|units|stock) (?:used|outstanding)|.*\bnumber ?of ?(?:\w+ ){0,3}(?:shares|options|units|rsus|warrants|awards|securities)|(?!.*(?:price|value|^\w+ \w+ per)).*\baverage (?:[\w-]+ ){0,4}(?:shares|units)\b|denominator|.*\(shares\)|.*\bin shares\b|.*\b(?:stock|shares) number$)/i,
    'shares',
  ],
  [
    /^(?!.*(?:\$ ?[\d.]|\d cents|par value|numerator|used (?:in|to|for))).*(?:per[ -](?:[\w-]+ ){0,4}(?:share|unit|ads|option|stock)\b|\beps\b)|(?:exercise|share|stock|grant|strike|market) ?prices?\b|\baverage (?:price|(?:grant[ -]date )?fair value)|\baverage grant/i,
    'per-share',
  ],
  [/\b(?:in|number of) days\b|\(days\)|^days\b/i, 'days'],
  [
    /\((?:in )?(?:years|months)\)|\bin years\b|\bcontractual (?:life|term)\b|\bnumber\b|^(?:total |average )?(?:employees|headcount|stores|deliveries|subscribers|members)$|\b(?:policies|cards|accounts)[ -]in[ -]force\b|\bin units\b|\b(?:store|unit) count\b|\bsquare (?:feet|footage)\b/i,
    'number',
  ],
  [/\bratios?\b/i, 'ratio'],
];
const HINTS: [RegExp, UnitKind][] = [
  [/\brates?$|^rate of\b/i, 'percent'],
  [/[$€£]|\b(?:amounts?|dollars?|value|costs?|expense|proceeds|payments?|cash|capital|deficit)\b/i, 'money'],
  [/\b(?:rates?|margins?|yields?|volatility|growth|return on)\b/i, 'percent'],
  [/\b(?:shares|options|rsus|psus|warrants|(?:stock|share) (?:units|awards))\b/i, 'shares'],
];
const LONGEST_WORDING = 300;
const UNSCALED = /\((?:in )?(?:(?:whole |actual )?dollars|actuals?|ones)\)/i;
const EXCEPTIONS = /\bexcept\b[^)]*/gi;
const DILUTION = /\b(?:basic|(?:anti-?)?dilut\w+)\b/i;
const EARNINGS = /\b(?:income|earnings|loss|operations)\b/i;

export function readWording(text: string): Wording {
  const words = text.slice(0, LONGEST_WORDING).replace(EXCEPTIONS, '');
  const kind = KINDS.find(([pattern]) => pattern.test(words))?.[1];
  const hint = HINTS.find(([pattern]) => pattern.test(words))?.[1];
  return {
    kind,
    hint,
    basisPoints: kind === 'points' && /basis|bps/i.test(words),
    note: UNSCALED.test(words) ? { amounts: 0 } : readScaleNote(text),
  };
}

/** The headings above a row speak with the voice of the nearest one that says anything. */
export function nearest(wordings: Wording[]): Wording {
  const { kind, basisPoints } = wordings.findLast((each) => each.kind) ?? {};
  return { kind, basisPoints, hint: wordings.at(-1)?.hint, note: wordings.findLast((each) => each.note)?.note };
}

/** What "basic" or "diluted" stands for in a label that does not say: earnings per share, or the shares behind it. */
export function dilutionKind(words: string, decimals: number): UnitKind | undefined {
  if (!DILUTION.test(words)) return undefined;
  if (decimals === 2) return 'per-share';
  return EARNINGS.test(words) ? undefined : 'shares';
}
