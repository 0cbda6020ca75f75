import { groupBy } from '../groupBy';
import { type Items, rankIn } from '../items';
import { type Printed, statementOf } from '../printed';
import type { Series } from '../series';
import { type Add, type Chance, logChance, type Option } from './linear';
import { stemsIn } from './wording';

/** The class of every figure that is none of the concepts that the model knows. */
export const OTHER = 'other';

const MOST_CANDIDATES = 5;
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
    for (const { lineItem } of named) if (lineItem?.concepts?.[0]) names.add(lineItem.concepts[0]);
    if (anchor) names.add(this.likeliest(anchor));
    if (total && !statementOf(series)) names.add(this.likeliest(this.known(total.series)));
    return [...names].map((name) => ({
      name,
      describe: (add) => {
        this.describeOwn(add, series, name);
        if (name !== OTHER) this.describeSurroundings(add, series, items.familyOf(name));
      },
    }));
  }

  private describeOwn(add: Add, series: Series, concept: string): void {
    const place = statementOf(series) ? 'statement' : series.table ? 'table' : 'sentence';
    const own = this.firstLook(series).find(({ name }) => name === concept)?.chance ?? 0;
    const named = this.items.namedBy(series);
    const anchor = this.printed.anchorOf(series);
    add(`own ${place}`, logChance(own));
    add(`family ${place}`, logChance(this.chanceOf(series, this.items.familyOf(concept))));
    if (concept === OTHER) {
      add(`other ${place}`);
      if (named.length > 0) add(`other, though named ${place}`);
      if (anchor) add('other, as its anchor', this.chanceOf(anchor, OTHER) - 0.5);
      return;
    }
    const ranks = named.map((item) => rankIn(item, concept));
    if (ranks.length > 0)
      add(`${ranks.includes(0) ? 'named' : Math.max(...ranks) > 0 ? 'named too' : 'misnamed'} ${place}`);
    const home = this.items.reportedAs(concept)[0]?.lineItem?.statement;
    if (home) add(statementOf(series) ? `at home ${home === statementOf(series)}` : `away ${place}`);
    if (anchor) add('as its anchor', this.firstLook(anchor).find(({ name }) => name === concept)?.chance ?? 0);

    let stems = this.conceptStems.get(concept);
    if (!stems) this.conceptStems.set(concept, (stems = stemsIn(nameInWords(concept))));
    const label = stemsIn(series.lead.label);
    const shared = label.filter((stem) => stems.includes(stem)).length;
    add('label explained', shared / (label.length || 1));
    add('concept explained', Math.min(1, shared / stems.length));
  }

  private describeSurroundings(add: Add, series: Series, family: string): void {
    const { printed } = this;
    const statement = statementOf(series);
    const place = statement ? 'statement' : 'elsewhere';
    const anchor = printed.anchorOf(series);
    if (anchor) add('anchor', this.chanceOf(anchor, family));
    add(
      `twins ${place}`,
      printed.twinsOf(series).reduce((most, twin) => Math.max(most, this.chanceOf(twin, family)), 0),
    );
    if (!series.table) return;

    const [total, parts] = [printed.totalOf(series), printed.partsOf(series)];
    if (total) add(`as its total ${place} ${total.sign}`, this.chanceOf(this.known(total.series), family));
    if (total) add(`${family} in ${this.familyAt(total.series)}`);
    add(`${family} ${parts.length > 0 ? `from ${this.familyAt(parts[0])}` : 'plain'}`);
    if (parts.length > 0) add(`${family} to ${this.familyAt(parts.at(-1))}`);
    if (parts.length > 0)
      add(`as its parts ${place}`, parts.reduce((sum, part) => sum + this.chanceOf(part, family), 0) / parts.length);
    add(`${family} under ${this.familyAt(series.above)}`);
    add(`${family} over ${this.familyAt(series.below)}`);
    if (!statement) return;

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
    add(`${family} rival before`, claims.before);
    add(`${family} rival after`, claims.after);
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
    let sum = 0;
    for (const { name, chance } of this.firstLook(series)) if (this.items.familyOf(name) === family) sum += chance;
    return sum;
  }
}
