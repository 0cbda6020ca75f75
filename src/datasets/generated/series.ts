import type { Fact, Figure, Filing, Statement, Table } from '../../filing/filing';
import { hasWord, plainLabel, saysNothing, topicOf, wordCount } from './labels';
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
  /change|increase|decrease|variance|growth|\bvs\b|versus|better|favorable|% of|percent(?:age)? of|\bb\/|constant currency/i;
const UNFIT_LABEL =
  /beginning|opening|unreali[sz]ed|reclassif|thereafter|^(?:and|of|to|from|for|as|in|at)\b|\b(?:and|of|to|from|for|in|at|the)$|\d[\d,.]{3}|[$%;]|\w{19}/i;
const WORKING_CAPITAL = /changes? in|increase|decrease/i;
const BARE_TOTAL = /^(?:(?:grand |sub-?)?totals?|consolidated|total company|amount|\W*)$/i;
const LONGEST_LABEL = 11;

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
      const key = JSON.stringify([fact.row.table, label, parents, column, figure.unit.kind, length]);
      const known = groups.get(key);
      if (known) {
        known.figures.push(figure);
        continue;
      }
      const series: Series = {
        ...{ label, parents, column, topics: topics[fact.row.table] ?? [] },
        ...{ figures: [figure], fact, table, statement: table.statement, unfit: false },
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
  if (statement === 'cash-flow' && WORKING_CAPITAL.test(parents[0] ?? '')) return true;
  if (figure.period && lengthOf(figure.period) !== 12 && figure.period.quarter === undefined) return true;
  if (label !== '' && saysNothing(label) && !hasWord(parents[0] ?? '', 'measures')) return true;
  return [label, column].some((text) => UNFIT_LABEL.test(text) || wordCount(text) > LONGEST_LABEL);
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
