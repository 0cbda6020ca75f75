import { MAIN_AXES } from '../../src/financials/breakdowns/breakdowns';
import type { Draft } from '../../src/financials/breakdowns/drafts';
import { Financials } from '../../src/financials/financials';
import type { Axis, BreakdownLine } from '../../src/financials/meaning';
import { hasRegion } from '../../src/financials/members/names';
import { splitsOn } from '../../src/financials/model/split';
import type { ChoiceCase, Lesson, Syllabus } from './lessons';

/** Those that companies split by segment, and some that they split only by kind, to learn the difference. */
const ITEMS = [
  'revenue',
  'operating income',
  'gross profit',
  'pre-tax income',
  'total assets',
  'capital expenditures',
  'depreciation and amortization',
  'cost of sales',
  'inventory',
];

/** The company's own sets that its tags put on an axis. */
export function taggedOn(axis: Axis, drafts: Draft[]): Draft[] {
  return drafts.filter(
    ({ breakdown, isTagged }) => isTagged && breakdown.axis === axis && breakdown.within.length === 0,
  );
}

/** Whether two sets have as many members, and each of the first has an amount of the second's. */
export function haveSameMembers(wanted: BreakdownLine[], got: BreakdownLine[]): boolean {
  const values = new Set(got.flatMap(({ figures }) => figures.map(({ value }) => value)));
  return wanted.length === got.length && wanted.every(({ figures }) => figures.some(({ value }) => values.has(value)));
}

function wantedOn(axis: Axis, drafts: Draft[]): Draft[] {
  const own = taggedOn(axis, drafts);
  const isOfPlaces = ({ members }: Draft): boolean => members.every(({ name }) => hasRegion(name));
  const all = axis === 'region' && own.length === 0 ? taggedOn('segment', drafts).filter(isOfPlaces) : own;
  return all.some(({ gap }) => gap === 0) ? all.filter(({ gap }) => gap === 0) : all;
}

export function splitCases({ truth, predictions }: Lesson, { glossary }: Syllabus): ChoiceCase[] {
  // An excerpt has no notes to choose from.
  if (truth.printed.filing.sections.length === 0) return [];
  const [tagged, blind] = [truth, predictions].map(
    ({ printed }) => new Financials(printed.filing, glossary, predictions.model),
  ) as [Financials, Financials];
  return ITEMS.flatMap((name) => {
    const item = glossary.lookup(name)!;
    const [known, drafts] = [tagged.draftsOf(item), blind.draftsOf(item)];
    const isSame = (draft: Draft) => (other: Draft) => haveSameMembers(other.members, draft.members);
    return MAIN_AXES.flatMap((axis): ChoiceCase | [] => {
      const wanted = wantedOn(axis, known);
      // Where the tags have nothing on an axis, they cannot rule out a revenue table that only the discussion prints.
      const isJudged = (draft: Draft): boolean =>
        wanted.length > 0 ||
        name !== 'revenue' ||
        draft.gap > 0 ||
        known.filter(({ isTagged }) => isTagged).some(isSame(draft)) ||
        draft.members.some(({ figures }) => truth.taggingOf(predictions.printed.seriesOf(figures[0]!)!));
      const options = splitsOn(axis, drafts, blind.predictions).filter((each) => !each.name || isJudged(each.name));
      const isRight = (draft?: Draft): boolean => draft !== undefined && wanted.some(isSame(draft));
      const isFound = options.some((each) => isRight(each.name));
      if (options.length < 2) return [];
      return {
        options: options.map((each) => ({ describe: each.describe, right: each.name ? isRight(each.name) : !isFound })),
        weight: wanted.length > 0 ? 1 : 0.4,
      };
    });
  });
}
