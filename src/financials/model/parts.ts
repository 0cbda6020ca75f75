import type { Items } from '../items';
import { hasRegion, type Name, nameKey, namesOf, wordsOnSegments } from '../members/names';
import { type Printed, statementOf } from '../printed';
import { periodKey, type Series } from '../series';
import type { Add } from './linear';
import { addName, addSections, addWords } from './wording';

/** The features that tell whether a figure is for the whole company, and which of the names around it are members. */
export class PartFeatures {
  private segmentWords?: string;
  private headings?: Set<string>;
  private onStatements?: Map<string, Series>;
  private readonly kinds = new Map<string, string>();

  constructor(
    private readonly printed: Printed,
    private readonly items: Items,
    private readonly familyOf: (series: Series) => string,
  ) {}

  describeWhole(add: Add, series: Series): void {
    const { table, fact, heading, lead } = series;
    const standing = this.standingOf(series);
    this.describeStanding(add, series, '');
    add(`family ${this.familyOf(series)}`);
    addSections(add, fact.section);
    addWords(add, 'l:', lead.label);
    if (!table) return addWords(add, 'w:', fact.text, 40);
    addWords(add, 'c:', table.caption, 24);
    addName(add, 'h', heading);
    for (const parent of lead.parents) addWords(add, 'p:', parent);
    for (const { place, text } of namesOf(series)) {
      add(`${place} ${this.kindOf(text)}`);
      add(`${place} ${this.kindOf(text)} ${standing}`);
    }
    const beside = new Set(fact.figures.map((figure) => this.printed.seriesOf(figure)?.heading)).size;
    add(`headings ${Math.min(4, beside)} ${heading === ''}`);
  }

  describeName(add: Add, series: Series, { place, text }: Name): void {
    const [table, kind] = [series.table!, this.kindOf(text)];
    const names = namesOf(series);
    add(`${place} ${kind}`);
    add(kind);
    addName(add, 'n', text);
    add(`${place} of ${this.familyOf(series)}`);
    this.describeStanding(add, series, `${place} `);
    addSections(add, table.section);
    addWords(add, `${place} c:`, `${table.caption}`, 24);
    for (const other of names)
      if (other.text !== text) add(`${place} beside ${other.place} ${this.kindOf(other.text)}`);
    // Members come in sets, so its fellows are mostly of its own kind.
    const fellows =
      place === 'header'
        ? series.fact.figures.map((figure) => this.printed.seriesOf(figure)!.heading)
        : table.rows.flatMap(({ label, factId }) => ((place === 'label') === (factId !== undefined) ? label : []));
    if (place === 'section' || place === 'corner') return;
    const distinct = [...new Set(fellows)];
    for (const fellow of distinct) add(`${place} among ${this.kindOf(fellow)}`, 2 / distinct.length);
    if (place === 'label' && fellows.indexOf(text) !== fellows.lastIndexOf(text)) add(`label repeated ${kind}`);
    if (place === 'label' && series.fact.row?.total) add(`label total ${kind}`);
  }

  /** The series' place in the arithmetic, and against the statements. */
  private describeStanding(add: Add, series: Series, prefix: string): void {
    const { printed } = this;
    const family = this.familyOf(series);
    add(`${prefix}on ${series.table ? series.table.statement : 'sentence'}`);
    add(`${prefix}${this.standingOf(series)}`);
    const sums = printed.sums.with(series.lead).filter(({ kind }) => kind === 'total');
    for (const { total, parts } of sums) {
      const direction = parts[0]?.figure.factId === total.factId ? 'across' : 'down';
      const other = printed.seriesOf(total === series.lead ? parts[0]!.figure : total)!;
      const relation = `${prefix}${total === series.lead ? 'total' : 'part'} ${direction} ${this.familyOf(other) === family && family !== 'other'}`;
      add(relation);
      add(`${relation} ${this.standingOf(other)}`);
    }
  }

  /** Whether the statements print this very figure, or another for the same concept and period. */
  private standingOf(series: Series): string {
    if (statementOf(series)) return 'statement';
    if (this.printed.anchorOf(series)) return 'anchored';
    this.onStatements ??= new Map(this.printed.series.filter(statementOf).map((each) => [this.familyOf(each), each]));
    const family = this.familyOf(series);
    const stated = family === 'other' ? undefined : this.onStatements.get(family);
    const rival = stated?.figures.find(({ period }) => periodKey(period) === periodKey(series.lead.period));
    if (!rival) return this.onStatements.size > 0 ? 'unstated' : 'no statements';
    const share = Math.abs(series.lead.value / rival.value);
    return Math.abs(share - 1) < 0.006 ? 'near' : share < 1 ? 'smaller' : 'larger';
  }

  private kindOf(text: string): string {
    let kind = this.kinds.get(text);
    if (kind === undefined) {
      const key = nameKey(text);
      this.segmentWords ??= wordsOnSegments(this.printed.filing);
      this.headings ??= new Set(this.printed.filing.tables.map(({ section }) => nameKey(section.at(-1) ?? '')));
      const marks = [
        hasRegion(text) && 'region',
        key !== '' && this.segmentWords.includes(` ${key} `) && 'segment',
        key !== '' && this.headings.has(key) && 'title',
      ];
      const isItem = this.items.labelled(text).length > 0;
      this.kinds.set(
        text,
        (kind = isItem ? 'item' : key === '' || key === 'total' ? 'blank' : marks.filter(Boolean).join('+') || 'plain'),
      );
    }
    return kind;
  }
}
