import type { Fact, Figure, Filing, Statement, Table } from '../../../src/filing/filing';
import { hasWord, isJunk, plainLabel, saysNothing, topicOf } from './labels';
import { endOf, lengthOf, periodKey } from './periods';

/** One quantity through time: what a question is about. */
export interface Series {
  /** The row label or a sentence's subject. Empty for a bare total, and where the rows are years. */
  label: string;
  /** Innermost first. */
  parents: string[];
  /** What the header says beside the period, such as a segment. */
  column: string;
  /** What the caption and the nearest sections are about. */
  topics: string[];
  /** Oldest first, one for each period. */
  figures: [Figure, ...Figure[]];
  fact: Fact;
  table?: Table;
  statement?: Statement;
  /** It competes for a name, but is not fit to ask about. */
  unfit: boolean;
}

const NOT_A_LEVEL =
  /change|increase|decrease|variance|growth|year-over-year|\bvs\b|versus|better|favorable|% of|percent(?:age)? of|\bb\/|constant currency/i;

const BARE_TOTAL = /^(?:(?:grand |sub-?)?totals?|consolidated|total company|amount|\d\d?|\W*)$/i;
const YEAR = /\d\d/;

export function rowSeries(filing: Filing): Series[] {
  const groups = new Map<string, Series>();
  const topics = filing.tables.map(topicsOf);
  for (const fact of filing.facts) {
    const table = fact.row && filing.tables[fact.row.table];
    if (!fact.row || !table) continue;
    const label = specific(fact.row.label);
    const parents = fact.row.parents.map(specific).filter(Boolean).reverse();
    for (const figure of fact.figures.filter(({ number }) => number !== 0)) {
      const column = specific(figure.header);
      const length = figure.period && lengthOf(figure.period);
      // A total beside a run of years is dated by the table, and is not one of those years.
      const ownYear = label === '' || column === '' ? [YEAR.test(figure.label), YEAR.test(figure.header)] : [];
      const key = JSON.stringify([fact.row.table, label, parents, column, figure.unit.kind, length, ownYear]);
      const known = groups.get(key);
      if (known) {
        known.figures.push(figure);
        continue;
      }
      const series: Series = {
        label,
        parents,
        column,
        topics: topics[fact.row.table] ?? [],
        figures: [figure],
        fact,
        table,
        statement: table.statement,
        unfit: false,
      };
      groups.set(key, { ...series, unfit: isUnfit(series) });
    }
  }
  return [...groups.values()].flatMap(onePerPeriod);
}

function specific(printed: string): string {
  const label = plainLabel(printed);
  return BARE_TOTAL.test(label) ? '' : label;
}

function topicsOf({ corner, caption, section }: Table): string[] {
  return [...new Set([corner, caption, ...section.slice(-2).reverse()].map(topicOf))].filter(Boolean);
}

function isUnfit({ label, parents, column, statement, figures: [figure] }: Series): boolean {
  if (figure.change || statement === 'equity' || NOT_A_LEVEL.test(figure.header) || /^%|^percent/i.test(figure.label))
    return true;
  if (NOT_A_LEVEL.test(parents[0] ?? '') || /^(?:increase|decrease|changes? in)/i.test(label)) return true;
  if (figure.period && lengthOf(figure.period) !== 12 && figure.period.quarter === undefined) return true;
  if (label !== '' && saysNothing(label) && !hasWord(parents[0] ?? '', 'measures')) return true;
  return [label, column].some(isJunk);
}

/** Two figures for one period mean that something which tells them apart was not read. */
function onePerPeriod(series: Series): Series[] {
  const { figures } = series;
  if (new Set(figures.map(periodKey)).size < figures.length) {
    return figures.map((figure) => ({ ...series, figures: [figure], unfit: true }));
  }
  figures.sort((a, b) => (a.period && b.period ? endOf(a.period) - endOf(b.period) : 0));
  return [series];
}

export function figureAt(series: Series, like: Figure): Figure | undefined {
  const key = periodKey(like);
  return series.figures.find((figure) => periodKey(figure) === key);
}

/** Equal but for sign and rounding, as when prose repeats a table in billions. */
export function sameAmount(a: Figure, b: Figure): boolean {
  const [first, second] = [Math.abs(a.value), Math.abs(b.value)];
  return Math.abs(a.number) === Math.abs(b.number) || Math.abs(first - second) <= first * 0.004;
}
