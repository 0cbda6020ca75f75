import type { Figure } from '../../filing/filing';
import type { Axis, Member } from '../meaning';
import { nameInWords } from '../model/concepts';
import { stemsIn } from '../model/wording';
import type { Series } from '../series';
import { hasRegion, memberName, type Name, namesOf } from './names';
import vocabulary from './vocabulary.json';

const AXES = new Map(Object.entries(vocabulary.axes as Record<string, Axis>));
/** These say on what basis a figure is, and not what part of the company it is for. */
const OF_BASIS = /:(?:Scenario(?:PreviouslyReported|Forecast|Plan|Actual)|ProForma|SegmentContinuingOperations)Member$/;
const ALL_SEGMENTS = /:(?:OperatingSegments|ReportableSegments?)Member$/;
const SUFFIX = /(?: Segment)? Member$/;
const SHARED_ENOUGH = 0.6;

export interface TaggedMember extends Member {
  /** Where it is printed, if it is. */
  printed?: Name;
}

/** The axes and members that confine a tagged figure to a part of the company. */
export function dimensionsOf({ xbrl }: Figure): [axis: string, member: string][] {
  const dimensions = Object.entries(xbrl?.dimensions ?? {}).filter(([, member]) => !OF_BASIS.test(member));
  return dimensions.length > 1 ? dimensions.filter(([, member]) => !ALL_SEGMENTS.test(member)) : dimensions;
}

function spelledOut(member: string): string {
  const country = /^country:([A-Z]{2})$/.exec(member)?.[1];
  return country
    ? new Intl.DisplayNames('en', { type: 'region' }).of(country)!
    : nameInWords(member).replace(SUFFIX, '');
}

function likeness(text: string, spelled: string): number {
  const [printed, tagged] = [stemsIn(memberName(text)), stemsIn(spelled)];
  const initials = spelled.replace(/[^A-Z]/g, '');
  if (printed.join('') === tagged.join('') || (initials.length > 2 && text === initials)) return 1;
  return (2 * printed.filter((stem) => tagged.includes(stem)).length) / (printed.length + tagged.length || 1);
}

/** Finds where a table prints the members that its tags name, so that they can be called what the filer calls them. */
export class TaggedMembers {
  private readonly found = new Map<string, Name | undefined>();
  private readonly spelled = new Map<string, string>();
  private readonly rows: { figure: Figure; names: Name[] }[];

  /** @param isItem Whether a text names a line item, and so no member. */
  constructor(
    table: Series[],
    private readonly isItem: (text: string) => boolean,
  ) {
    this.rows = table.flatMap((series) => {
      const figure = series.figures.find(({ xbrl }) => xbrl);
      return figure ? { figure, names: namesOf(series) } : [];
    });
  }

  /** Outermost first. */
  of(figure: Figure, series: Series): TaggedMember[] {
    const names = namesOf(series);
    const members = dimensionsOf(figure).map(([axis, member]): TaggedMember => {
      if (!this.spelled.has(member)) this.spelled.set(member, spelledOut(member));
      const kind = AXES.get(axis.slice(axis.indexOf(':') + 1)) ?? 'other';
      const printed =
        this.byWords(names, member) ?? this.byExtent(names, axis, member, kind) ?? this.byRow(series, names, axis);
      return { axis: kind, name: printed ? memberName(printed.text) : this.spelled.get(member)!, printed };
    });
    const depth = ({ printed, axis }: TaggedMember): number =>
      printed ? names.findIndex(({ text }) => text === printed.text) : axis === 'segment' ? -2 : -1;
    return members.sort((a, b) => depth(a) - depth(b));
  }

  private byWords(names: Name[], member: string): Name | undefined {
    let [best, most]: [Name | undefined, number] = [undefined, SHARED_ENOUGH];
    for (const name of names) {
      const alike = likeness(name.text, this.spelled.get(member)!);
      if (alike >= most && (alike === 1 || !this.isItem(name.text))) [best, most] = [name, alike];
    }
    return best;
  }

  /** "BCA" names the member that is tagged on the figures under it, and on no others. */
  private byExtent(names: Name[], axis: string, member: string, kind: Axis): Name | undefined {
    return names.findLast((name) => {
      const key = `${axis} ${member} ${name.text}`;
      if (!this.found.has(key)) {
        const has = this.rows.map(({ figure }) => figure.xbrl?.dimensions[axis] === member);
        const isUnder = this.rows.map((row) => row.names.some(({ text }) => text === name.text));
        const isRegion = kind === 'region' && hasRegion(name.text);
        const isAlone = isUnder.every((under, at) => under === has[at] || (isRegion && !under));
        this.found.set(
          key,
          isAlone && (isRegion || has.includes(false)) && (kind === 'product' || !this.isItem(name.text))
            ? name
            : undefined,
        );
      }
      return this.found.get(key);
    });
  }

  /** Where a row's neighbours differ from it only in this member, its label is what the filer calls the member. */
  private byRow(series: Series, names: Name[], axis: string): Name | undefined {
    const label = names.find(({ place }) => place === 'label');
    const tagOf = (each?: Series): Figure['xbrl'] => each?.figures.find(({ xbrl }) => xbrl)?.xbrl;
    const own = tagOf(series);
    const isFellow = (other: Figure['xbrl']): boolean =>
      other !== undefined && other.concept === own?.concept && other.dimensions[axis] !== own.dimensions[axis];
    const isAlone = dimensionsOf(series.figures.find(({ xbrl }) => xbrl) ?? series.lead).length === 1;
    const isName = label && !this.isItem(label.text) && !/^(?:sub)?total$/i.test(label.text);
    return isAlone && isName && [series.above, series.below].map(tagOf).some(isFellow) ? label : undefined;
  }
}
