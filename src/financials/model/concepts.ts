import { expectedUnit } from '../../glossary/term';
import { groupBy } from '../groupBy';
import { conceptUnder, type Items, rankIn } from '../items';
import { type Printed, statementOf } from '../printed';
import { remember } from '../remember';
import type { Series } from '../series';
import {
  cuesAround,
  describeOpening,
  kindOfLabel,
  standingPerShare,
  standingToAllowance,
  standingToOutsiders,
  totalsOver,
} from './cues';
import { type Add, type Chance, favoured, logChance, type Option } from './linear';
import { stemsIn } from './wording';

/** The class of every figure that is none of the concepts that the model knows. */
export const OTHER = 'other';

const MOST_CANDIDATES = 5;
const MOST_TWINS = 3;
const WORTH_WEIGHING = 0.65;
const LEAST_CHANCE = 0.005;
const CAMEL_HUMP = /(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=[A-Z][a-z])/g;

export function nameInWords(qualifiedName: string): string {
  return qualifiedName.slice(qualifiedName.indexOf(':') + 1).replace(CAMEL_HUMP, ' ');
}

/**
 * The second look at a series' concept. The first went by its own words; this one knows what the first made of its
 * neighbours, its total, its parts, its twins, and its rivals for the same concept on a statement.
 */
export class SecondLook {
  private readonly conceptStems = new Map<string, string[]>();
  private readonly surroundings = new Map<Series, string[]>();
  private readonly familyChances = new Map<Series, Map<string, number>>();
  private onStatements?: Map<string, Series[]>;

  constructor(
    private readonly printed: Printed,
    private readonly items: Items,
    private readonly firstLook: (series: Series) => Chance[],
  ) {}

  /** The concepts that are worth weighing, `OTHER` among them. */
  options(series: Series): Option<string>[] {
    const { printed, items } = this;
    const anchor = printed.anchorOf(series);
    const total = printed.totalOf(series);
    const likely = this.firstLook(series).filter(({ chance }, rank) => rank < MOST_CANDIDATES && chance > LEAST_CHANCE);
    const named = items.namedBy(series);
    const names = new Set([OTHER, ...likely.map(({ name }) => name)]);
    for (const { lineItem } of named)
      if (lineItem?.concepts?.[0]) names.add(conceptUnder(series.lead.label, lineItem.concepts[0]));
    if (anchor) names.add(this.likeliest(anchor));
    if (total && !statementOf(series)) names.add(this.likeliest(this.known(total.series)));
    const cues = cuesAround(series, printed, items);
    const offered = new Set([...names].map((name) => items.familyOf(name)));
    const settled = this.settledTotal(series);
    const offer = (concept: string): void => {
      if (!offered.has(items.familyOf(concept))) names.add(conceptUnder(series.lead.label, concept));
    };
    for (const { concepts } of cues) concepts.forEach((likeness, name) => likeness > WORTH_WEIGHING && offer(name));
    const opening = items.likeness.openingOf(series.label);
    if (opening && opening.length > 1) opening.concepts.forEach(offer);
    if (settled) offer(this.likeliest(settled));
    return [...names].map((name) => ({
      name,
      describe: (add) => {
        const addGeneral = favoured(add);
        this.describeOwn(addGeneral, series, name);
        if (name === OTHER) return;
        this.describeSurroundings(addGeneral, add, series, name);
        const listing = items.reportedAs(name);
        for (const { place, concepts } of cues) {
          let likeness = 0;
          for (const { lineItem } of listing) likeness = Math.max(likeness, concepts.get(lineItem!.concepts![0]!) ?? 0);
          addGeneral('cue', likeness ** 2, place);
        }
        if (settled)
          addGeneral('as its settled total', this.chanceOf(settled, items.familyOf(name)), kindOfLabel(series, items));
      },
    }));
  }

  private describeOwn(add: Add, series: Series, concept: string): void {
    const place = statementOf(series) ? 'statement' : series.table ? 'table' : 'sentence';
    const own = this.firstLook(series).find(({ name }) => name === concept)?.chance ?? 0;
    const named = this.items.namedBy(series);
    const anchor = this.printed.anchorOf(series);
    add('own', logChance(own), place);
    add('family', logChance(this.chanceOf(series, this.items.familyOf(concept))), place);
    if (concept === OTHER) {
      add('other', 1, place);
      add('other, in its unit', 0.5, `${place} ${series.lead.unit.kind}`);
      if (series.table) add('other, labelled', 1, `${place} ${kindOfLabel(series, this.items)}`);
      if (named.length > 0) add('other, though named', 1, place);
      if (anchor) add('other, as its anchor', this.chanceOf(anchor, OTHER) - 0.5);
      return;
    }
    const ranks = named.map((item) => rankIn(item, concept));
    if (ranks.length > 0)
      add(`${ranks.includes(0) ? 'named' : Math.max(...ranks) > 0 ? 'named too' : 'misnamed'} ${place}`);
    const listing = this.items.reportedAs(concept);
    const { kind } = series.lead.unit;
    if (listing[0] && kind !== 'number' && kind !== expectedUnit(listing[0])) add('another unit');
    if (listing[0]) describeOpening(add, series, listing, this.items, place);
    const home = listing[0]?.lineItem?.statement;
    if (home) add(statementOf(series) ? `at home ${home === statementOf(series)}` : `away ${place}`);
    if (anchor) add('as its anchor', this.firstLook(anchor).find(({ name }) => name === concept)?.chance ?? 0);

    let stems = this.conceptStems.get(concept);
    if (!stems) this.conceptStems.set(concept, (stems = stemsIn(nameInWords(concept))));
    const label = stemsIn(series.label);
    const shared = label.filter((stem) => stems.includes(stem)).length;
    add('label explained', shared / (label.length || 1));
    add('concept explained', Math.min(1, shared / stems.length));
  }

  private describeSurroundings(add: Add, addOwn: Add, series: Series, concept: string): void {
    const { printed } = this;
    const family = this.items.familyOf(concept);
    const statement = statementOf(series);
    const place = statement ? 'statement' : 'elsewhere';
    const anchor = printed.anchorOf(series);
    if (anchor) add('anchor', this.chanceOf(anchor, family));
    const twins = printed.twinsOf(series).slice(-MOST_TWINS);
    add(
      `twins ${place}`,
      twins.reduce((most, twin) => Math.max(most, this.chanceOf(twin, family)), 0),
    );
    if (!series.table) return;

    const [total, parts] = [printed.totalOf(series), printed.partsOf(series)];
    if (total) add(`as its total ${place} ${total.sign}`, this.chanceOf(this.known(total.series), family));
    const around = remember(this.surroundings, series, () => [
      ...(total ? [`in ${this.familyAt(total.series)}`] : []),
      ...(parts.length > 0 ? [`from ${this.familyAt(parts[0])}`, `to ${this.familyAt(parts.at(-1))}`] : ['plain']),
      `under ${this.familyAt(series.above)}`,
      `over ${this.familyAt(series.below)}`,
      ...standingPerShare(series),
    ]);
    for (const each of around) addOwn(family, 0.7, each);
    const allowance = standingToAllowance(series);
    if (allowance) addOwn(family, 2, allowance);
    if (parts.length > 0)
      add('as its parts', (this.chanceOf(parts[0]!, family) + this.chanceOf(parts.at(-1)!, family)) / 2, place);
    if (!statement) return;

    const zone = printed.zoneOf(series);
    if (zone) addOwn(family, 1.5, zone);
    const outsiders = standingToOutsiders(series, printed);
    if (outsiders) addOwn(concept, 2, outsiders);
    // A statement has each line item once, so a rival's claim counts against this one's.
    this.onStatements ??= groupBy(printed.series.filter(statementOf), (each) => `${statementOf(each)} ${each.heading}`);
    const claims = { before: 0, after: 0 };
    for (const rival of this.onStatements.get(`${statement} ${series.heading}`) ?? []) {
      const side = rival.fact.span.start < series.fact.span.start ? 'before' : 'after';
      if (rival.fact !== series.fact) claims[side] = Math.max(claims[side], this.chanceOf(rival, family));
    }
    add('rival', Math.max(claims.before, claims.after));
    add(
      'stronger rival',
      Math.max(0, claims.before - this.chanceOf(series, family), claims.after - this.chanceOf(series, family)),
    );
    if (Math.max(claims.before, claims.after) < this.chanceOf(series, family)) add('best on its statement');
    addOwn('rival before', claims.before, family);
    addOwn('rival after', claims.after, family);
  }

  /** The statement's row that it is a part of, by way of a total that is printed on the statement too. */
  private settledTotal(series: Series): Series | undefined {
    if (statementOf(series)) return undefined;
    return totalsOver(series, this.printed)
      .map((total) => this.printed.anchorOf(total))
      .find(Boolean);
  }

  private known(series: Series): Series {
    return this.printed.anchorOf(series) ?? series;
  }

  private likeliest(series: Series): string {
    return this.firstLook(series)[0]?.name ?? OTHER;
  }

  private familyAt(series: Series | undefined): string {
    return series ? this.items.familyOf(this.likeliest(this.known(series))) : 'nothing';
  }

  private chanceOf(series: Series, family: string): number {
    let chances = this.familyChances.get(series);
    if (!chances) {
      this.familyChances.set(series, (chances = new Map<string, number>()));
      for (const { name, chance } of this.firstLook(series)) {
        const own = this.items.familyOf(name);
        chances.set(own, (chances.get(own) ?? 0) + chance);
      }
    }
    return chances.get(family) ?? 0;
  }
}
