import type { Fact, Figure, Filing } from '../../filing/filing';
import type { Period } from '../../period/period';

/** One thing that a company guides to: a figure, or the two ends of a range. */
export interface Guide {
  fact: Fact;
  low: Figure;
  high?: Figure;
  /** What it is for, as it is shown. */
  label: string;
  /** All the words that say what it is for. */
  name: string;
  /** It is what the company had said before. */
  prior: boolean;
}

export const PRIOR = /\b(?:prior|previous\w*|earlier|original|old|was)\b(?![ -](?:year|quarter|period))/i;
const RATE = /margin|rate|growth|change|%|percent|tax/i;
/** A row or a clause that gives the growth of the item before it, and does not name that again. */
const GROWTH_ALONE = /^(?:\W|growth|change|increase|up|down|y\/y|yoy|year|over|on|vs|prior|percent)+$/i;
const ASIDE = /\s*\((?:prior|previous)[^)]*\)|\s*\/ ?mid-?point/gi;
const VERBS_BEFORE = /^(?:(?:to|expects?|making|adjusts|raises|maintaining|its|outlook|for|full) )+| for the full$/gi;

const plainLabel = (label: string): string => label.replace(ASIDE, '').replace(VERBS_BEFORE, '').trim();

export function isSamePeriod(one: Period | null, other: Period | null): boolean {
  return one?.fiscalYear === other?.fiscalYear && one?.months === other?.months && one?.quarter === other?.quarter;
}

/** A table may print the midpoint after the range. */
function isMidpointOf({ low, high }: Guide, { value }: Figure): boolean {
  return high !== undefined && Math.abs((low.value + high.value) / 2 - value) < (high.value - low.value) / 8;
}

/** Adds the guides in one fact to those before it. */
function addGuides(fact: Fact, { text }: Filing, guides: Guide[]): void {
  const figures = fact.figures.filter(({ forecast }) => forecast);
  for (let at = 0; at < figures.length; at++) {
    const first = figures[at]!;
    const second = first.range && figures[at + 1]?.range ? figures[++at] : undefined;
    const [low, high] = first.range === 'high' && second ? [second, first] : [first, second];
    const before = guides.findLast((guide) => guide.fact === fact && guide.low.unit.kind === low.unit.kind);
    if (fact.row && !high && before && isMidpointOf(before, low)) continue;

    const start = fact.figures[fact.figures.indexOf(first) - 1]?.span.end ?? fact.span.start;
    const leadUp = fact.row ? first.header : text.slice(start, first.span.start);
    // A row that is headed by two dates gives the new guidance first.
    const isRepeat =
      fact.row !== undefined &&
      before !== undefined &&
      before.low.column !== low.column &&
      isSamePeriod(before.low.period, low.period) &&
      !/\b(?:current|updated|revised|new|gaap|adjusted)\b/i.test(leadUp);
    const prior = PRIOR.test(leadUp) || isRepeat || (before !== undefined && /\bfrom (?:\w+ ){0,4}$/i.test(leadUp));

    const own = plainLabel(first.label);
    const grown =
      low.unit.kind === 'percent' && GROWTH_ALONE.test(own)
        ? guides.findLast(
            (guide) =>
              guide.low.unit.kind !== 'percent' &&
              (fact.row ? guide.fact.row?.table === fact.row.table : guide.fact === fact),
          )
        : undefined;
    const named = grown ?? (prior && !fact.row ? before : undefined);
    const parent = first.parents.map(plainLabel).findLast((each) => each !== own && !GROWTH_ALONE.test(each));
    const item = named?.label ?? [parent, own].filter(Boolean).join(', ');
    const label = low.unit.kind === 'percent' && !RATE.test(item) ? `${item}, growth` : item;
    if (item) guides.push({ fact, low, high, label, name: `${label} ${named && !grown ? named.name : leadUp}`, prior });
  }
}

export function guidesIn(filing: Filing): Guide[] {
  const guides: Guide[] = [];
  for (const fact of filing.facts) addGuides(fact, filing, guides);
  return guides;
}
