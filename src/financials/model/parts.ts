import type { Table } from '../../filing/filing';
import type { Items } from '../items';
import { hasRegion, type Name, nameKey, namesOf } from '../members/names';
import { NameUses } from '../members/uses';
import vocabulary from '../members/vocabulary.json';
import { type Printed, statementOf } from '../printed';
import { remember } from '../remember';
import { periodKey, type Series } from '../series';
import { undated } from '../undated';
import { kindOfLabel } from './cues';
import type { Add } from './linear';
import { addSections, addWords, FAINT, stemsIn } from './wording';

const MARKS = ['region', 'segment', 'item', 'plain'];
const TOPICS = new Map(vocabulary.topics.split(' ').map((word) => [stemsIn(word)[0], word]));

interface Fellows {
  fellows: string[];
  shares: number[];
}

const topicsByTable = new WeakMap<Table, string[]>();

/** The words in a table's caption and titles that say how it is split. */
export function topicsOf(table: Table): string[] {
  const wordsOf = (place: string, texts: string[]): string[] =>
    texts.flatMap(stemsIn).flatMap((stem) => (TOPICS.has(stem) ? `${place} ${TOPICS.get(stem)}` : []));
  const topics = topicsByTable.get(table) ?? [
    ...new Set([...wordsOf('caption', [table.caption, table.corner]), ...wordsOf('section', table.section.slice(-2))]),
  ];
  topicsByTable.set(table, topics);
  return topics;
}

/** The features that tell whether a figure is for the whole company, and which of the names around it are members. */
export class PartFeatures {
  readonly uses: NameUses;
  private headings?: Set<string>;
  private onStatements?: Map<string, Series>;
  private readonly fellows = new Map<Table, Map<string, Fellows>>();
  private readonly kinds = new Map<string, string>();

  constructor(
    private readonly printed: Printed,
    private readonly items: Items,
    private readonly familyOf: (series: Series) => string,
  ) {
    this.uses = new NameUses(printed.filing);
  }

  describeWhole(add: Add, series: Series): void {
    const { table, fact, heading, lead } = series;
    const standing = this.standingOf(series);
    this.describeStanding(add, series, '');
    add('family', 0.7, this.familyOf(series));
    addSections(add, fact.section);
    addWords(add, 'l:', lead.label, 12, 0.7);
    if (!table) return addWords(add, 'w:', fact.text, 40, FAINT);
    addWords(add, 'c:', table.caption, 24, FAINT);
    addWords(add, 'h:', heading);
    for (const parent of lead.parents) addWords(add, 'p:', parent, 8, 0.7);
    const label = kindOfLabel(series, this.items);
    add(`label ${label} ${standing} ${this.sortOf(series)}`);
    for (const topic of topicsOf(table)) add(`${topic} ${standing}`);
    for (const { place, text } of namesOf(series)) {
      add(`${place} ${this.kindOf(text)}`);
      add(`${place} ${this.kindOf(text)} ${standing}`);
    }
    const beside = new Set(fact.figures.map((figure) => this.printed.seriesOf(figure)?.heading)).size;
    add(`headings ${Math.min(4, beside)} ${heading === ''}`);
  }

  describeName(add: Add, series: Series, { place, text }: Name): void {
    const [table, kind, sort] = [series.table!, this.kindOf(text), this.sortOf(series)];
    const isTitle = place === 'section' || place === 'corner';
    const marks = kind.split('+').map((mark) => (isTitle ? `${place} ${mark}` : mark));
    add(`${place} ${kind}`);
    addWords(add, 'n:', text, 6, 0.8);
    add(`${place} of ${sort}`);
    this.describeStanding(add, series, `${place} `);
    for (const mark of marks) {
      add(mark, 1.5);
      add(`${mark} of ${sort}`);
      for (const topic of topicsOf(table)) add(`${mark} on ${topic}`);
    }
    for (const other of namesOf(series))
      if (other.text !== text) add(`${place} ${kind} beside ${other.place} ${this.kindOf(other.text)}`, 0.7);
    const uses = kind === 'item' ? [] : this.uses.of(text);
    for (const use of uses) add(`used ${isTitle}`, 1.5, use);
    add(`${place} used`, 1, uses.join());
    add(`${kind} used`, 1, uses.join());
    for (const other of namesOf(series))
      if (other.text !== text && this.kindOf(other.text) !== 'item' && this.uses.of(other.text).includes('profit'))
        add(`${place} beside one with a profit`, 1, `${other.place} ${uses.includes('profit')}`);
    if (isTitle) return;
    // Members come in sets, so its fellows are mostly of its own kind.
    const { fellows, shares } = this.fellowsIn(table, place);
    MARKS.forEach((mark, at) => add('among', shares[at], `${mark} ${marks.includes(mark)}`));
    if (place === 'label' && fellows.indexOf(text) !== fellows.lastIndexOf(text)) add(`label repeated ${kind}`);
    if (place === 'label' && series.fact.row?.total) add(`label total ${kind}`);
  }

  /** The names that stand in one place of a table, and for each mark, twice the share of them that have it. */
  private fellowsIn(table: Table, place: Name['place']): Fellows {
    const byPlace = remember(this.fellows, table, () => new Map<string, Fellows>());
    return remember(byPlace, place, () => {
      const fellows =
        place === 'header'
          ? table.headers.map(undated)
          : table.rows.flatMap(({ label, factId }) => ((place === 'label') === (factId !== undefined) ? label : []));
      const kinds = [...new Set(fellows)].map((fellow) => this.kindOf(fellow));
      const shares = MARKS.map((mark) => (2 * kinds.filter((each) => each.includes(mark)).length) / kinds.length || 0);
      return { fellows, shares };
    });
  }

  /** Revenue is split in every way, other line items mostly by segment, and the rest by kinds of their own. */
  private sortOf(series: Series): string {
    const [item] = this.items.reportedAs(this.familyOf(series));
    return item?.lineItem?.concepts?.[0] === 'Revenues'
      ? 'revenue'
      : item
        ? (item.lineItem?.statement ?? 'note')
        : 'unknown';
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

  kindOf(text: string): string {
    let kind = this.kinds.get(text);
    if (kind === undefined) {
      const key = nameKey(text);
      this.headings ??= new Set(this.printed.filing.tables.map(({ section }) => nameKey(section.at(-1) ?? '')));
      const marks = [
        hasRegion(text) && 'region',
        /\b(?:class|series) [A-Z]\b/i.test(text) && 'class',
        /corporate|eliminat|unallocated|intersegment|segments?$/i.test(text) && 'central',
        this.uses.isMentioned(text) && 'segment',
        key !== '' && this.headings.has(key) && 'title',
      ];
      const [likeness = 0] = this.items.likeness.of(text).values();
      const isItem = !hasRegion(text) && (likeness > 0.85 || this.items.labelled(text).length > 0);
      this.kinds.set(
        text,
        (kind = isItem ? 'item' : key === '' || key === 'total' ? 'blank' : marks.filter(Boolean).join('+') || 'plain'),
      );
    }
    return kind;
  }
}
