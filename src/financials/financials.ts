import type { Figure, Filing } from '../filing/filing';
import type { Glossary } from '../glossary/glossary';
import type { Term } from '../glossary/term';
import type { Period } from '../period/period';
import { samePeriod } from '../period/name';
import type { Breakdown, ItemFigure, Meaning, Member, Part, Sum } from './meaning';
import { periodFit } from './periodFit';
import { isPrintedReversed, isSpent } from './signs';
import { arithmeticOf, type SumIndex } from './sums/sumIndex';
import { termsOf } from './terms';

const WHOLE = /:(?:OperatingSegments|Parent)Member$/;

function groupBy<T, K>(items: T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

function membersOf({ xbrl }: Figure): Member[] {
  return Object.entries(xbrl?.dimensions ?? {})
    .filter(([, member]) => !WHOLE.test(member))
    .map(([axis, member]) => ({
      axis: axis.includes('Segments')
        ? 'segment'
        : axis.includes('Geograph')
          ? 'region'
          : axis.includes('Product')
            ? 'product'
            : 'other',
      name: member.replace(/^.*:|(?:Segment)?Member$/g, '').replace(/(?<=[a-z])(?=[A-Z])/g, ' '),
    }));
}

/** What a filing's figures mean. Each part is worked out when it is first asked for. */
export class Financials {
  private readonly figures: Figure[];
  private readonly rows: Map<string, Figure[]>;
  private readonly onStatements: Set<Figure | undefined>;
  private readonly meanings = new Map<string, Meaning>();
  private byItem?: Map<Term | undefined, Figure[]>;
  private bySize?: Map<number, Figure[]>;
  private tested?: SumIndex;

  constructor(
    readonly filing: Filing,
    private readonly glossary: Glossary,
  ) {
    this.figures = filing.facts.flatMap(({ figures }) => figures);
    this.rows = groupBy(this.figures, ({ factId }) => factId);
    const rows = filing.tables.flatMap(({ statement, rows }) => (statement ? rows : []));
    this.onStatements = new Set(rows.flatMap(({ cells }) => cells.map(({ figure }) => figure)));
  }

  meaningOf(figure: Figure): Meaning {
    let meaning = this.meanings.get(figure.id);
    if (meaning) return meaning;
    const item = termsOf(this.glossary).ofFigure(figure);
    const isReversed =
      isPrintedReversed(figure, this.rows.get(figure.factId) ?? [], item) ||
      (figure.value < 0 && isSpent(figure, item));
    meaning = {
      item,
      concept: figure.xbrl?.concept.replace(/^.*:/, ''),
      period: figure.period,
      members: membersOf(figure),
      basis: 'reported',
      sign: isReversed ? -1 : 1,
      certainty: figure.xbrl ? 1 : 0.5,
    };
    this.meanings.set(figure.id, meaning);
    return meaning;
  }

  /** Every figure of a line item, its members' included, in document order. */
  figuresOf(item: Term): Figure[] {
    this.byItem ??= groupBy(this.figures, (figure) => this.meaningOf(figure).item);
    return this.byItem.get(item) ?? [];
  }

  /** The consolidated figure of a line item, or nothing rather than a guess. */
  figureFor(item: Term, period: Period): ItemFigure | undefined {
    const fitting = this.figuresOf(item).filter(
      (figure) => periodFit(figure, period, this.filing) > -0.5 && this.meaningOf(figure).members.length === 0,
    );
    const figure = fitting.find((each) => this.onStatements.has(each)) ?? fitting.find(({ xbrl }) => xbrl);
    if (!figure) return undefined;
    const { sign, certainty } = this.meaningOf(figure);
    return { figure, sign, value: sign * figure.value, certainty };
  }

  /** Every sum that was tested, one for each column. */
  get sums(): Sum[] {
    return this.index.all;
  }

  /** The sums in which a figure is the total or a part. */
  sumsWith(figure: Figure): Sum[] {
    return this.index.with(figure);
  }

  /** What a total adds up; empty for any other figure. */
  partsOf(total: Figure): Part[] {
    return this.index.totalledBy(total)?.parts ?? [];
  }

  private get index(): SumIndex {
    return (this.tested ??= arithmeticOf(this.filing));
  }

  /** The other places where the same figure is printed, perhaps rounded or with the other sign. */
  repeatsOf(figure: Figure): Figure[] {
    this.bySize ??= groupBy(this.figures, ({ value }) => Math.abs(value));
    const sameSize = Math.abs(figure.number) < 100 ? [] : (this.bySize.get(Math.abs(figure.value)) ?? []);
    return sameSize.filter(({ id, period }) => id !== figure.id && samePeriod(period, figure.period));
  }

  /** The sets of members that split a line item, or the figure given. Those that foot come first. */
  breakdownsOf(whole: Term | Figure): Breakdown[] {
    const item = 'term' in whole ? whole : this.meaningOf(whole).item;
    const split = item ? this.figuresOf(item).filter((figure) => this.meaningOf(figure).members.length === 1) : [];
    const memberOf = (figure: Figure): Member => this.meaningOf(figure).members[0]!;
    return [...groupBy(split, (figure) => memberOf(figure).axis)].map(([axis, figures]) => ({
      item,
      axis,
      within: [],
      foots: false,
      lines: [...groupBy(figures, (figure) => memberOf(figure).name)].map(([name, figures]) => ({
        name,
        role: 'member',
        figures,
      })),
    }));
  }
}

const byGlossary = new WeakMap<Glossary, WeakMap<Filing, Financials>>();

export function financialsOf(filing: Filing, glossary: Glossary): Financials {
  let byFiling = byGlossary.get(glossary);
  if (!byFiling) byGlossary.set(glossary, (byFiling = new WeakMap()));
  let financials = byFiling.get(filing);
  if (!financials) byFiling.set(filing, (financials = new Financials(filing, glossary)));
  return financials;
}
