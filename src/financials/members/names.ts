import type { Filing } from '../../filing/filing';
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
const TELLS_SEGMENTS = /\b(?:reportable|reporting|operating|business|two|three|four|five|six) segments\b/i;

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
function labelOf({ lead: { label, period }, above }: Series): string {
  const year = String(period?.fiscalYear);
  if (label === year) return above ? labelOf(above) : '';
  return label.endsWith(` ${year}`) && !/\b(?:due|in|of|to) \d+$|\d, \d+$/i.test(label)
    ? label.slice(0, -year.length - 1)
    : label;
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
  stemsIn(memberName(text))
    .filter((stem) => stem !== 'segment')
    .join(' '),
);

/** What the filing's prose says its segments are, as stems between spaces. */
export function wordsOnSegments({ facts }: Filing): string {
  const told = facts.flatMap(({ kind, text }) => {
    if (kind !== 'sentence' || !text.includes('egment')) return [];
    return TELLS_SEGMENTS.test(text) ? text : (text.match(/(?:[A-Z&][^\s,]* (?:and )?){1,5}(?=[Ss]egment\b)/g) ?? []);
  });
  return ` ${[...new Set(told)].map((text) => stemsIn(text).join(' ')).join(' | ')} `;
}
