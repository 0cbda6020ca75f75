/**
 * What a plain number counts, which decides whether a table's scale is meant for it. A `measure` names its own unit and
 * `things` come whole, whereas an `area` or a `volume` is large enough to be scaled. So are `units` sold, often apart.
 */
export type Counted = 'measure' | 'area' | 'volume' | 'units' | 'things';

const OWN_UNITS =
  'years|months|hours|miles|feet|[mg]wh?|m{1,2}b(?:d|bls?|oed?)|m{1,2}cf[de]?|bcfe?|[km]{0,2}(?:boe|bbls?|b|cfe?|t)(?:/d(?:ay)?|pd)|boe|bbls?|[km]t|[km]?oz|t?wh|sqm|m2|ftes?|no\\.|#|persons|people';
const PEOPLE = 'employees|personnel|associates|team members|customers|(?:share|stock)?holders';
const PLACES = 'stores|restaurants|warehouses|clubs|branches|locations|aircraft';
/** Without these, "Restaurants" is as likely a segment's sales. */
const IN_A_CENSUS = String.raw`,? (?:open|closed|of record|in (?:service|operation)|as of|(?:at )?(?:year|period|end|beginning)\b)`;
const VOLUMES =
  'miles|(?:package|unit|shipment) volumes?|gallons|barrels|ton(?:ne)?s|ounces|carloads|passengers|connections|users|buyers|active (?:accounts|customers|sellers|members)|customer transactions|pa(?:id|ying) (?:net )?(?:member(?:ship)?s?|subscribers?)(?: additions)?';

/** The first match wins. */
const COUNTS: [Counted, string[]][] = [
  [
    'measure',
    [
      String.raw`\((?:in |# of )?(?:${OWN_UNITS})\)|\([a-z]+ per (?:second|hour)\)|\bin (?:years|months)\b`,
      String.raw`\b(?:contractual|remaining lease|expected|useful) (?:li[fv]es?|term)(?:$| [(–—-])`,
      String.raw`\b(?:credit|fico) scores?(?:$| \(| at )|\bdegree[ -]days\b|\b(?:average|attained) age\b|\baverage (?:remaining )?life(?: remaining)?(?:$| \()`,
    ],
  ],
  ['area', [String.raw`(?<!per (?:\w+ ){0,2})\bsq(?:uare|\.) ?(?:feet|footage|ft)\b`]],
  [
    'units',
    [String.raw`^(?:total )?(?:unit (?:sales|shipments)|(?:\w+ )?units (?:sold|shipped|delivered))(?:$| by | \()`],
  ],
  [
    'things',
    [
      String.raw`\bnumber\b|(?:^|\d\d )(?:no\.|#)$|\bin units\b|\(units\)|\bin whole (?!dollars)| \| [a-z]+$`,
      String.raw`^(?:total |average )?(?:(?:full|part)-time (?:equivalent )?)?(?:employees|headcount|stores|deliveries|subscribers|members|branches|properties owned)$`,
      String.raw`^(?:total |average |new |full-time (?:equivalent )?)?(?:${PEOPLE}|${PLACES})${IN_A_CENSUS}`,
      String.raw`^(?:year-end |total )?work ?force$|^employees at\b|\b(?:store|unit|restaurant|employee) counts?\b`,
      String.raw`\b(?:policies|cards|accounts)[ -]in[ -]force\b`,
    ],
  ],
  [
    'volume',
    [
      String.raw`^(?!.*\b(?:per|from|for|to|of|on|due)\b.*\b(?:${VOLUMES})).*\b(?:${VOLUMES})(?: (?:sold|produced|shipped|consumed|carried))?(?:$| \(| (?:at|excluding)\b)`,
    ],
  ],
];
const PATTERNS = COUNTS.map(([counted, patterns]) => ({ counted, pattern: new RegExp(patterns.join('|'), 'i') }));
const MAY_COUNT = new RegExp(
  PATTERNS.slice(0, -1)
    .map(({ pattern }) => pattern.source)
    .concat(VOLUMES)
    .join('|'),
  'i',
);

export function countedBy(words: string): Counted | undefined {
  return MAY_COUNT.test(words) ? PATTERNS.find(({ pattern }) => pattern.test(words))?.counted : undefined;
}
