import type { Fact, Figure, Filing } from '../../filing/filing';
import { positionOf, type Period } from '../../period/period';

/** One thing that a company guides to: a figure, or the two ends of a range. */
export interface Guide {
  fact: Fact;
  low: Figure;
  high?: Figure;
  /** A range may be given as one figure, `low`, plus or minus this. */
  leeway?: Figure;
  /** What it is for, as it is shown. */
  label: string;
  /** All the words that say what it is for. */
  name: string;
  /** It is what the company had said before. */
  prior: boolean;
  /** One figure may be only a floor or a ceiling. */
  bound?: string;
}

export const PRIOR = /\b(?:prior|previous\w*|earlier|original|old|was)\b(?![ -](?:year|quarter|period))/i;
const RATE = /margin|rate|growth|change|%|percent|tax/i;
/** A row or a clause that gives the growth of the item before it, and does not name that again. */
const GROWTH_ALONE = /^(?:\W|growth|grow|change|increase|up|down|y\/y|yoy|year|over|on|vs|prior|percent)+$/i;
const PLUS_OR_MINUS = /^,? ?\(?(?:plus or minus|\+\/[-–]|±) ?$/;
/** "Above the guidance of" says nothing of what was guided to: the figure before it does. */
const AGAINST_GUIDANCE = /^(?:above|below|within|ahead of|in line with)\b/i;
const ASIDE = /\s*\((?:prior|previous)[^)]*\)|\s*\/ ?mid-?point/gi;
const VERBS_BEFORE =
  /^(?:(?:to|expects?|making|adjusts|raises|(?:rais|lower|narrow|updat|reaffirm|reiterat|maintain)ing|its|our|outlook|for|full) )+| (?:for the full|outlook|guidance|to)$/gi;

/** What a verb of expecting takes, as in "we project capital spending will be". */
const EXPECTED =
  /\b(?:expects?|anticipates?|projects?|forecasts?|estimates?) (?:that )?(?:our |its |the )?(?!to )([^,$]{3,60}?) (?:to|will) [^,$]*$/i;
const BOUND =
  /\b(?:(exceed|at least|(?:more|greater|no less) than|in excess of|above|over)|up to|at most|(?:less|no more) than|below|under|not exceed) (?:approximately )?$/i;

function boundIn(before: string): string | undefined {
  const match = BOUND.exec(before);
  return match ? (match[1] ? 'at least' : 'at most') : undefined;
}

const plainLabel = (label: string): string => label.replace(ASIDE, '').replace(VERBS_BEFORE, '').trim();

export function isSamePeriod(one: Period | null, other: Period | null): boolean {
  return one?.fiscalYear === other?.fiscalYear && one?.months === other?.months && one?.quarter === other?.quarter;
}

/** A release may quote what it had guided to for the period that it now reports. */
export function isPast({ low }: Guide, { period }: Filing): boolean {
  return Boolean(low.period && period && positionOf(low.period) <= positionOf(period));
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

    const earlier = fact.figures[fact.figures.indexOf(first) - 1];
    const start = earlier?.span.end ?? fact.span.start;
    const centre = guides.at(-1);
    if (centre && centre.low === earlier && PLUS_OR_MINUS.test(text.slice(start, first.span.start))) {
      // "Plus or minus 2%" of an amount is not in its unit, and is left to the sentence.
      if (first.unit.kind === earlier.unit.kind || earlier.unit.kind === 'percent') centre.leeway = first;
      continue;
    }
    const leadUp = fact.row ? first.header : text.slice(start, first.span.start);
    // A row that is headed by two dates gives the new guidance first.
    const isRepeat =
      fact.row !== undefined &&
      before !== undefined &&
      before.low.column !== low.column &&
      isSamePeriod(before.low.period, low.period) &&
      !/\b(?:current|updated|revised|new|gaap|adjusted)\b/i.test(leadUp);
    const prior = PRIOR.test(leadUp) || isRepeat || (before !== undefined && /\bfrom (?:\w+ ){0,4}$/i.test(leadUp));

    const printed = (AGAINST_GUIDANCE.test(first.label) ? earlier : first)?.label ?? '';
    const own = plainLabel(printed) || (EXPECTED.exec(leadUp)?.[1] ?? '');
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
    const bound = high ? undefined : boundIn(text.slice(start, first.span.start));
    if (item)
      guides.push({ fact, low, high, label, name: `${label} ${named && !grown ? named.name : leadUp}`, prior, bound });
  }
}

export function guidesIn(filing: Filing): Guide[] {
  const guides: Guide[] = [];
  for (const fact of filing.facts) addGuides(fact, filing, guides);
  return guides;
}
