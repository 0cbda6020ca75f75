import { allMatches } from '../../text/matches';

const SIGNS: Partial<Record<string, string>> = {
  us$: 'USD',
  'u.s.$': 'USD',
  c$: 'CAD',
  ca$: 'CAD',
  cad$: 'CAD',
  cdn$: 'CAD',
  a$: 'AUD',
  au$: 'AUD',
  hk$: 'HKD',
  nt$: 'TWD',
  nz$: 'NZD',
  mx$: 'MXN',
  ch$: 'CLP',
  col$: 'COP',
  s$: 'SGD',
  r$: 'BRL',
  '€': 'EUR',
  '£': 'GBP',
  '₹': 'INR',
  '₩': 'KRW',
  '₪': 'ILS',
  '₦': 'NGN',
  '₱': 'PHP',
  '฿': 'THB',
  '₺': 'TRY',
  rmb: 'CNY',
  nis: 'ILS',
  rs: 'INR',
  'rs.': 'INR',
  'ps.': 'MXN',
  w: 'KRW',
  rm: 'MYR',
  rp: 'IDR',
  tl: 'TRY',
  r: 'ZAR',
  kč: 'CZK',
  zł: 'PLN',
  ksh: 'KES',
  kshs: 'KES',
  tk: 'BDT',
  kd: 'KWD',
  ft: 'HUF',
  n: 'NGN',
};
/** The codes that may stand hard against any number, since none is a word. Any other must come before a word of scale. */
const COMMON_CODES = 'usd|eur|gbp|jpy|cad|aud|chf|cny|rmb|inr|sek|dkk|nok|brl|mxn|krw|twd|hkd|sgd|nzd|zar|pln|ils|nis';
const CODES = new Set([...Intl.supportedValuesOf('currency'), 'RMB', 'NIS']);
/** "(ALL AMOUNTS IN MILLIONS)" is not in Albanian lek. */
const NOT_CURRENCIES = new Set('ALL TOP AMD CUP GEL SOS BOB MAD BTU ARP'.split(' '));
const WRITTEN_WITH_DOLLAR = /D$|^(?:MXN|ARS|CLP|COP)$/;

/** A pattern for a currency before an amount, in any case. */
export const CURRENCY = String.raw`\b(?:us|u\.s\.|cad|cdn|ca|c|au|a|hk|nt|nz|mx|ch|col|s|r)\$|[$€£¥₹₩₪₦₱฿₺]|\b(?:[rp]s\.|(?:${COMMON_CODES}|rs)(?![a-z]))`;

/** Alone with an amount in a cell, these letters are currencies too. */
export const CURRENCY_IN_CELL = String.raw`${CURRENCY}|\b(?:w|rm|rp|tl|r(?= ?\(?\d+[,. ]\d|$))(?![a-z-])`;

const NAMES: [string, string][] = [
  [String.raw`(?:u\.? ?s\.?|united states) (?:dollars?|cents)`, 'USD'],
  ['canadian dollars?', 'CAD'],
  ['australian dollars?', 'AUD'],
  ['new zealand dollars?', 'NZD'],
  ['hong kong dollars?', 'HKD'],
  ['singapore dollars?', 'SGD'],
  ['(?:new taiwan|nt) dollars?', 'TWD'],
  ['euros?', 'EUR'],
  ['sterling|british pounds|pence', 'GBP'],
  ['yen', 'JPY'],
  ['renminbi|yuan', 'CNY'],
  ['swiss francs', 'CHF'],
  ['rupees', 'INR'],
  ['korean won|(?<=of )won', 'KRW'],
  ['reais', 'BRL'],
  ['mexican pesos', 'MXN'],
  ['argentine pesos', 'ARS'],
  ['chilean pesos', 'CLP'],
  ['colombian pesos', 'COP'],
  ['philippine pesos', 'PHP'],
  ['(?:swedish )?kronor|swedish krona', 'SEK'],
  ['norwegian kroner?', 'NOK'],
  ['danish kroner?', 'DKK'],
  ['shekels', 'ILS'],
  ['(?<=of |in |african |sa )rand|sa cents', 'ZAR'],
  ['ringgit', 'MYR'],
  ['baht', 'THB'],
  ['z[lł]otys?', 'PLN'],
  ['naira', 'NGN'],
  ['tenge', 'KZT'],
  ['dirhams?', 'AED'],
  ['saudi riyals?', 'SAR'],
  ['(?:peruvian|nuevos) soles', 'PEN'],
  ['turkish lira', 'TRY'],
  ['rupiah', 'IDR'],
  ['ro?ubles', 'RUB'],
];
/** A pattern for the names of currencies, in any case. */
export const CURRENCY_NAME = NAMES.map(([name]) => name).join('|');
const NAME = new RegExp(String.raw`\b(?:${NAMES.map(([name]) => `(${name})`).join('|')})\b`, 'i');
const SIGN = /\b[A-Za-z.]{1,4}\$|[€£¥₹₩₪₦₱฿₺]|\b[RP]s\b\.?/;
/** A code on its own, or run into its scale: "NOK", "MSEK", "EURm". */
const CODE = /\b(?:[MTKkm](?=[A-Z]{3}\b))?([A-Z]{3})(?=\b|m\b|bn\b|000)/g;

export function isCurrencyCode(word: string): boolean {
  return CODES.has(word) && !NOT_CURRENCIES.has(word);
}

/** A bare "$" is whichever dollar or peso the filing reports in, and "¥" is yuan where it reports in those. */
export function currencyOf(sign: string, reporting = 'USD'): string {
  if (sign === '$') return WRITTEN_WITH_DOLLAR.test(reporting) ? reporting : 'USD';
  if (sign === '¥') return reporting === 'CNY' ? reporting : 'JPY';
  return SIGNS[sign.toLowerCase()] ?? sign.toUpperCase();
}

export function centsOf(reporting?: string): string {
  return reporting === 'EUR' || reporting === 'ZAR' ? reporting : currencyOf('$', reporting);
}

/** The first currency that a text names. "¥" stays as it is, since only the filing can say which currency that is. */
export function currencyNamedIn(text: string): string | undefined {
  const [name, sign] = [NAME.exec(text), SIGN.exec(text)];
  const code = allMatches(text, CODE).find(([, letters = '']) => isCurrencyCode(letters));
  const found = [
    { at: name?.index, currency: NAMES[name?.slice(1).findIndex(Boolean) ?? -1]?.[1] },
    { at: sign?.index, currency: sign?.[0] === '¥' ? '¥' : SIGNS[sign?.[0].toLowerCase() ?? ''] },
    { at: code?.index, currency: code && currencyOf(code[1] ?? '') },
  ];
  return found.filter(({ currency }) => currency).sort((a, b) => (a.at ?? 0) - (b.at ?? 0))[0]?.currency;
}
