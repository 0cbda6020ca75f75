import type { UnitKind } from '../../src/filing/amounts/unit';
import type { Document, Tag, Text } from '../../src/filing/blocks/blocks';
import { textsOf } from '../../src/filing/blocks/text';
import { buildFiling } from '../../src/filing/build/build';
import type { Figure } from '../../src/filing/filing';
import { readHtml } from '../../src/filing/formats/html/readHtml';
import { FiscalCalendar } from '../../src/period/calendar';
import type { Period } from '../../src/period/period';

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

function contentsOf({ blocks }: Document): { content: Text; inTable: boolean }[] {
  return blocks.flatMap((block) => textsOf(block).map((content) => ({ content, inTable: block.kind === 'grid' })));
}

/** Reads a filing with its XBRL markup stripped, and pairs every tagged number with what was read in its place. */
export function compareWithTags(html: string): Comparison[] {
  const tagged = readHtml(html);
  if (!contentsOf(tagged).some(({ content }) => content.tags)) return [];
  const blind = readHtml(stripTags(html));

  // Both readings have the same texts in the same order. Numbering their characters gives every figure an address.
  const starts: number[] = [];
  let source = 0;
  for (const { content } of contentsOf(blind)) {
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
  return contentsOf(tagged).flatMap(({ content, inTable }, index) =>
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

/**
 * Each says whether a figure agrees with its tag, and a figure that was not found does not. A zero has no scale to check,
 * and the length of a period is checked only where the reader gives one.
 */
const CHECKS = {
  found: ({ figure }) => figure !== undefined,
  scale: ({ tag, figure }) => (tag.value === 0 ? undefined : Math.abs(figure?.value ?? NaN) === Math.abs(tag.value)),
  unit: ({ tag, figure }) =>
    figure !== undefined && (PURE.has(tag.unit.kind) ? PURE.has(figure.unit.kind) : figure.unit.kind === tag.unit.kind),
  fiscalYear: ({ period, figure }) => figure?.period?.fiscalYear === period.fiscalYear,
  length: ({ period, figure }) =>
    figure?.period?.months === undefined ? undefined : figure.period.months === period.months,
} satisfies Record<string, (comparison: Comparison) => boolean | undefined>;

export type Check = keyof typeof CHECKS;

/** How many tags were compared, and the share that pass each check; null where the check applies to none. */
export type Scores = { tags: number } & Record<Check, number | null>;

export interface TagReport {
  /** The figures in each filing's tables. */
  filings: ({ name: string } & Scores)[];
  tables: Scores;
  sentences: Scores;
  worst: { check: Check; name: string; share: number }[];
}

/** Recorded just under the measured scores for tables: over all filings, and in the worst of them. */
const FLOORS: { check: Check; all: number; worst: number }[] = [
  { check: 'scale', all: 0.98, worst: 0.88 },
  { check: 'fiscalYear', all: 0.97, worst: 0.88 },
  { check: 'unit', all: 0.98, worst: 0.92 },
];
/** A filing with fewer tagged figures in its tables has tagged only its cover page. */
const FEWEST_TAGS = 50;

function scoreComparisons(comparisons: Comparison[]): Scores {
  const share = (check: Check): number | null => {
    const verdicts = comparisons.map(CHECKS[check]).filter((verdict) => verdict !== undefined);
    return verdicts.length === 0 ? null : verdicts.filter(Boolean).length / verdicts.length;
  };
  return {
    tags: comparisons.length,
    found: share('found'),
    scale: share('scale'),
    unit: share('unit'),
    fiscalYear: share('fiscalYear'),
    length: share('length'),
  };
}

export function reportOnTags(byFiling: Map<string, Comparison[]>): TagReport {
  const inTables = (comparisons: Comparison[]): Comparison[] => comparisons.filter(({ inTable }) => inTable);
  const tagged = [...byFiling].filter(([, comparisons]) => inTables(comparisons).length >= FEWEST_TAGS);
  const filings = tagged.map(([name, comparisons]) => ({ name, ...scoreComparisons(inTables(comparisons)) }));
  const all = tagged.flatMap(([, comparisons]) => comparisons);
  const worst = FLOORS.flatMap(({ check }) =>
    filings
      .map(({ name, [check]: share }) => ({ check, name, share: share ?? 1 }))
      .sort((a, b) => a.share - b.share)
      .slice(0, 1),
  );
  return {
    filings,
    tables: scoreComparisons(inTables(all)),
    sentences: scoreComparisons(all.filter(({ inTable }) => !inTable)),
    worst,
  };
}

/** A line for each score that is below its floor. */
export function shortfalls({ tables, worst }: TagReport): string[] {
  return FLOORS.flatMap((floor) => {
    const { check } = floor;
    const lowest = worst.find((each) => each.check === check);
    return [
      ...((tables[check] ?? 0) < floor.all ? [`The score for ${check} is below ${floor.all * 100}%.`] : []),
      ...(lowest && lowest.share < floor.worst
        ? [`The score for ${check} in ${lowest.name} is below ${floor.worst * 100}%.`]
        : []),
    ];
  });
}
