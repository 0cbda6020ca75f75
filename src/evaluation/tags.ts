import type { Document, Tag, Text } from '../filing/blocks';
import { buildFiling } from '../filing/build';
import { FiscalCalendar } from '../filing/calendar';
import type { Figure, Period } from '../filing/filing';
import { readHtml } from '../filing/html/readHtml';
import type { UnitKind } from '../filing/unit';

/** A tag, and the figure that was read in its place without it. */
export interface Comparison {
  tag: Tag;
  period: Period;
  inTable: boolean;
  figure?: Figure;
}

const HIDDEN_HEADER = /<ix:header\b.*?<\/ix:header>/gis;
const XBRL_MARKUP = /<\/?ix:[^>]*>/gi;

export function stripTags(html: string): string {
  return html.replace(HIDDEN_HEADER, '').replace(XBRL_MARKUP, '');
}

function textsOf({ blocks }: Document): { content: Text; inTable: boolean }[] {
  return blocks.flatMap((block): { content: Text; inTable: boolean }[] => {
    if (block.kind === 'grid') return block.rows.flat().map((content) => ({ content, inTable: true }));
    return block.kind === 'paragraph' ? [{ content: block, inTable: false }] : [];
  });
}

/** Reads a filing with its XBRL markup stripped, and pairs every tagged number with what was read in its place. */
export function compareWithTags(html: string): Comparison[] {
  const tagged = readHtml(html);
  const blind = readHtml(stripTags(html));

  // Both readings have the same texts in the same order. Numbering their characters gives every figure an address.
  const starts: number[] = [];
  let source = 0;
  for (const { content } of textsOf(blind)) {
    content.anchors = [{ at: 0, source }];
    starts.push(source);
    source += content.text.length;
  }
  const figureAt = new Map<number, Figure>();
  for (const figure of buildFiling(blind).facts.flatMap(({ figures }) => figures)) {
    const { start = 0, end = 0 } = figure.sourceSpan ?? {};
    for (let offset = start; offset < end; offset++) figureAt.set(offset, figure);
  }

  const calendar = new FiscalCalendar(tagged.period);
  return textsOf(tagged).flatMap(({ content, inTable }, index) =>
    (content.tags ?? [])
      .filter((tag) => tag.endDate !== '' && /[\d—–-]/.test(content.text.slice(tag.start, tag.end)))
      .map((tag) => ({
        tag,
        inTable,
        period: calendar.tagged(tag),
        figure: figureAt.get((starts[index] ?? 0) + tag.start),
      })),
  );
}

/** XBRL has one unit, "pure", for all of these. */
const PURE = new Set<UnitKind>(['percent', 'points', 'ratio', 'days', 'number']);

/** Each says whether the figure agrees with its tag, or undefined where the tag cannot tell. A figure not found is wrong. */
export const CHECKS = {
  found: ({ figure }) => figure !== undefined,
  scale: ({ tag, figure }) => (tag.value === 0 ? undefined : Math.abs(figure?.value ?? NaN) === Math.abs(tag.value)),
  unit: ({ tag, figure }) =>
    figure !== undefined && (PURE.has(tag.unit.kind) ? PURE.has(figure.unit.kind) : figure.unit.kind === tag.unit.kind),
  fiscalYear: ({ period, figure }) => figure?.period?.fiscalYear === period.fiscalYear,
  duration: ({ period, figure }) => figure?.period?.months === period.months,
} satisfies Record<string, (comparison: Comparison) => boolean | undefined>;

export type Check = keyof typeof CHECKS;

/** The share of comparisons that pass each check. */
export function scoreComparisons(comparisons: Comparison[]): Record<Check, number> {
  const share = (check: Check): number => {
    const verdicts = comparisons.map(CHECKS[check]).filter((verdict) => verdict !== undefined);
    return verdicts.filter(Boolean).length / verdicts.length;
  };
  return {
    found: share('found'),
    scale: share('scale'),
    unit: share('unit'),
    fiscalYear: share('fiscalYear'),
    duration: share('duration'),
  };
}
