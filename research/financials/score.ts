import { MAIN_AXES } from '../../src/financials/breakdowns/breakdowns';
import { Financials } from '../../src/financials/financials';
import { groupBy } from '../../src/financials/groupBy';
import { itemsOf } from '../../src/financials/items';
import type { BreakdownLine } from '../../src/financials/meaning';
import { nameKey } from '../../src/financials/members/names';
import type { Model } from '../../src/financials/model/model';
import { Printed } from '../../src/financials/printed';
import { haveSameSize } from '../../src/financials/rounding';
import type { Glossary } from '../../src/glossary/glossary';
import { periodName } from '../../src/period/name';
import commonItems from './commonItems.json';
import { haveSameMembers, taggedOn } from './splits';
import { Truth } from './truth';
import type { ReadTwice } from './twice';

/** One thing that was checked, and how it came out. */
export interface Verdict {
  measure: string;
  outcome: 'right' | 'wrong' | 'missing';
  /** For finding the kind of failure. */
  about: string;
}

/** Each line item in the last two years, against the figure that the filer's tags give, sign included. */
function itemVerdicts({ file }: ReadTwice, truth: Truth, blind: Financials, glossary: Glossary): Verdict[] {
  return glossary.terms.flatMap((item) =>
    (item.lineItem?.concepts ? truth.periodsOf(item) : []).flatMap((period): Verdict | [] => {
      const figure = truth.tags.figureFor(item, period);
      if (!figure) return [];
      const expected = { figure, value: item.lineItem?.spent ? Math.abs(figure.value) : figure.xbrl!.value };
      const found = blind.figureFor(item, period);
      const isRight = found && haveSameSize(found.figure, expected.figure) && found.value * expected.value >= 0;
      const [wanted, got] = [expected, found].map(
        (each) => each && `${each.value / 1e6} "${each.figure.label.slice(0, 50)}"`,
      );
      return {
        measure: commonItems.includes(item.term) ? 'common line items' : 'other line items',
        outcome: !found ? 'missing' : isRight ? 'right' : 'wrong',
        about: `${file} ${item.term} ${periodName(period)}: ${wanted} ${expected.figure.xbrl?.concept.slice(8, 50)}, got ${got} ${found?.certainty.toFixed(2)}`,
      };
    }),
  );
}

/** Each tagged row of a table: its line item, whether it is consolidated, and its segment, region or product. */
function rowVerdicts(
  { file }: ReadTwice,
  printed: Printed,
  truth: Truth,
  blind: Financials,
  glossary: Glossary,
): Verdict[] {
  const items = itemsOf(glossary);
  return printed.series.flatMap((series) => {
    const tagging = series.table && truth.taggingOf(series);
    const listing = tagging && !tagging.isBorrowed ? items.reportedAs(tagging.concept) : [];
    if (!tagging || listing.length === 0) return [];
    const { item, members } = blind.meaningOf(series.lead);
    const about = `${file} #${series.fact.row?.table} ${series.lead.parents.at(-1) ?? ''}/${series.lead.label.slice(0, 40)}/${series.heading.slice(0, 30)}: ${tagging.concept.slice(0, 40)}, got ${item?.term} ${JSON.stringify(members.map(Object.values))}`;
    const named = truth.membersOf(tagging).filter(({ axis, printed }) => printed && axis !== 'other');
    return [
      { measure: "rows' line items", outcome: !item ? 'missing' : listing.includes(item) ? 'right' : 'wrong', about },
      {
        measure: 'consolidated or not',
        outcome: tagging.isWhole === (members.length === 0) ? 'right' : 'wrong',
        about,
      },
      ...named.map(({ axis, name }): Verdict => {
        const found = members.find((member) => nameKey(member.name) === nameKey(name));
        return {
          measure: "members' axes",
          outcome: !found ? 'missing' : found.axis === axis ? 'right' : 'wrong',
          about: `${about} for ${axis} ${name}`,
        };
      }),
    ] satisfies Verdict[];
  });
}

/** The company's revenue and operating income by segment, region and product, as the tagged reading finds them. */
function breakdownVerdicts(file: string, tagged: Financials, blind: Financials, glossary: Glossary): Verdict[] {
  const namesOf = (lines?: BreakdownLine[]): string | undefined =>
    lines
      ?.map(({ name }) => name.slice(0, 24))
      .join('; ')
      .slice(0, 200);
  return ['revenue', 'operating income'].flatMap((name) => {
    const item = glossary.lookup(name)!;
    const drafts = tagged.draftsOf(item);
    return MAIN_AXES.flatMap((axis): Verdict | [] => {
      const wanted = taggedOn(axis, drafts).map(({ members }) => members);
      if (wanted.length === 0) return [];
      const got = blind
        .breakdownsOf(item)
        .find((each) => each.axis === axis && each.within.length === 0)
        ?.lines.filter(({ role }) => role === 'member');
      return {
        measure: 'breakdowns',
        outcome: !got ? 'missing' : wanted.some((members) => haveSameMembers(members, got)) ? 'right' : 'wrong',
        about: `${file} ${name} by ${axis}: ${namesOf(wanted[0])}, got ${namesOf(got)}`,
      };
    });
  });
}

/** How the financials of a filing that was read without its tags compare with what the tags say. */
export function verdictsOn(filing: ReadTwice, glossary: Glossary, model: Model): Verdict[] {
  const blind = new Financials(filing.blind, glossary, model);
  const printed = new Printed(filing.blind);
  const truth = new Truth(filing.tagged, printed, itemsOf(glossary));
  return [
    ...itemVerdicts(filing, truth, blind, glossary),
    ...rowVerdicts(filing, printed, truth, blind, glossary),
    ...breakdownVerdicts(filing.file, new Financials(filing.tagged, glossary, model), blind, glossary),
  ];
}

export type Tally = Record<Verdict['outcome'] | 'count', number>;

/** For each measure, how many were checked, and the share with each outcome. */
export function tally(verdicts: Verdict[]): Record<string, Tally> {
  const measures = [...groupBy(verdicts, ({ measure }) => measure)].map(([measure, all]): [string, Tally] => {
    const share = (wanted: string): number => all.filter(({ outcome }) => outcome === wanted).length / all.length;
    return [measure, { count: all.length, right: share('right'), wrong: share('wrong'), missing: share('missing') }];
  });
  return Object.fromEntries(measures);
}

export function tallyLines(tallies: Record<string, Tally>): string[] {
  const line = (name: string, cells: string[]): string =>
    name.padEnd(32) + cells.map((cell) => cell.padStart(10)).join('');
  return [
    line('', ['Checked', 'Right', 'Wrong', 'Missing']),
    ...Object.entries(tallies).map(([measure, { count, right, wrong, missing }]) =>
      line(measure, [
        count.toLocaleString('en-US'),
        ...[right, wrong, missing].map((share) => `${(share * 100).toFixed(2)}%`),
      ]),
    ),
  ];
}
