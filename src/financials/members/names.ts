import { stemsIn } from '../model/wording';
import { remember, remembering } from '../remember';
import type { Series } from '../series';
import { undated } from '../undated';
import vocabulary from './vocabulary.json';

/** Something printed over or beside a figure, which may name a member. */
export interface Name {
  place: 'section' | 'corner' | 'header' | 'parent' | 'label';
  text: string;
}

const LONGEST_NAME = 80;
const REGION = new RegExp(
  `(?<![\\p{L}-])(?:${vocabulary.regions
    .split('|')
    .sort((a, b) => b.length - a.length)
    .join('|')
    .replaceAll('.', '\\.')})(?![\\p{L}])`,
  'iu',
);
const TOTAL_OF = /^(?:sub)?total,? (?=\S)|(?<=\S)[ –—-]+(?:sub)?total$|:$/gi;
const ENDS_IN_YEAR = /(?:^| )(?:19|20)\d\d$/;
/** What is added to a member's name in one table and left off in the next. */
const KIND_OF_PART = /(?<=.) (?:business (?:group|unit|segment)|business|segment|division)s?$/i;

export const hasRegion = remembering((text) => REGION.test(text));

/** "Upstream Non-U.S." is two headers, one over the other. */
function unstacked(heading: string): string[] {
  const region = hasRegion(heading) ? REGION.exec(heading) : null;
  const rest =
    region && region.index + region[0].length === heading.length ? heading.slice(0, region.index).trim() : '';
  return rest === '' || hasRegion(rest) || /(?:\b(?:and|of|other|the)|[&,/])$/i.test(rest)
    ? [heading]
    : [rest, region![0]];
}

/** A heading without the words that open every heading of its table, as "Net sales by segment" may. */
function ownPart(heading: string, headers: string[]): string {
  const others = headers.map(undated).filter((other) => other !== '' && other !== heading);
  const words = heading.split(' ');
  const shared =
    others.length === 0 ? 0 : words.findIndex((word, at) => others.some((other) => other.split(' ')[at] !== word));
  return words.slice(shared > 1 || (shared === 1 && others.length > 1) ? shared : 0).join(' ');
}

/** Where the years run down a column, a member's first row is "Beauty 2024" and its second only "2023". */
export function labelOf({ lead: { label }, above }: Series): string {
  if (!ENDS_IN_YEAR.test(label) || /\b(?:due|in|of|to) \d+$|\d, \d+$/i.test(label)) return label;
  return label.replace(ENDS_IN_YEAR, '') || (above ? labelOf(above) : '');
}

const namesBySeries = new WeakMap<Series, Name[]>();

/** Outermost first. */
export function namesOf(series: Series): Name[] {
  return remember(namesBySeries, series, () => findNames(series));
}

function findNames(series: Series): Name[] {
  const {
    table,
    heading,
    lead: { parents },
  } = series;
  if (!table) return [];
  const names: Name[] = [
    { place: 'section', text: table.statement ? '' : (table.section.at(-1) ?? '') },
    { place: 'corner', text: table.statement ? '' : undated(table.corner) },
    ...unstacked(ownPart(heading, table.headers)).map((text): Name => ({ place: 'header', text })),
    ...parents.map((text): Name => ({ place: 'parent', text })),
    { place: 'label', text: labelOf(series) },
  ];
  return names.filter(({ text }) => text.length <= LONGEST_NAME && /\p{L}/u.test(text));
}

/** "Total Europe" is Europe's row. */
export function memberName(text: string): string {
  return text.replace(TOTAL_OF, '');
}

export const nameKey = remembering((text) =>
  stemsIn(memberName(text).replace(KIND_OF_PART, ''))
    .filter((stem) => stem !== 'segment')
    .join(' '),
);
