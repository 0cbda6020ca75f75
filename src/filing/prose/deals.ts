import { HEDGE, tidy } from './phrases';

/** What a sum is called that something was bought or sold for. */
const PRICES: [RegExp, string][] = [
  [/^(?:repurchase|bought back)/i, 'cost of repurchases of'],
  [/^(?:sold|sale|divest)/i, 'sale price of'],
  [/./, 'purchase price of'],
];
const DEAL = new RegExp(
  String.raw`.*\b(repurchased|bought back|(?<!\b(?:of|cash) )acquired(?! (?:in|from|with|as)\b)|purchased|bought|sold|divested|(?:acquisition|sale|divestiture) of) ([^$;]{3,170}?),? for (?:(?:an? |the )?(?:\w+ ){0,3}(?:consideration|price|proceeds|cost|cash) of )?${HEDGE}$`,
  'is',
);
/** "81% of the outstanding shares of", "all of our", "28 million": how much was dealt in, before what it was. */
const QUANTITY =
  /^(?:approximately |about |a total of |an aggregate of )?(?:[\d.,]+ (?:[mb]illion |thousand )?(?=shares)|.*(?:%|percent|\ball\b|shares|interests?|stock),? (?:of|in) (?=\p{Lu})(?!Class|Common))/u;
const REMARK = /, .*| ?\(.*| (?:in the open|on the open|under|through|pursuant|at|during) .*/s;
const PER_UNIT = /^ (?:per|a share|each)\b/;

/** Names the sum in "we acquired Acme, a maker of anvils, for $5 million". */
export function nameOfPrice(before: string, rest: string): string | undefined {
  const [, verb, object] = before.includes(' for ') && !PER_UNIT.test(rest) ? (DEAL.exec(before) ?? []) : [];
  if (!verb || !object) return undefined;
  const [, price] = PRICES.find(([pattern]) => pattern.test(verb))!;
  return `${price} ${tidy(object.replace(QUANTITY, '').replace(REMARK, ''))}`.trim();
}
