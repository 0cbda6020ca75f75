import type { Figure } from '../../src/filing/filing';
import { rankIn } from '../../src/financials/items';
import { isLabelledAs } from '../../src/financials/meant';
import { nameKey, namesOf } from '../../src/financials/members/names';
import { Candidates } from '../../src/financials/model/candidates';
import { OTHER } from '../../src/financials/model/concepts';
import type { Describe } from '../../src/financials/model/linear';
import { statementOf } from '../../src/financials/printed';
import { haveSameSize } from '../../src/financials/rounding';
import type { Series } from '../../src/financials/series';
import { expectedUnit } from '../../src/glossary/term';
import { type ChoiceCase, type ClassCase, type Lesson, sample, type Syllabus, weightOf } from './lessons';

/** Undefined where the tags do not settle it: a row with a line item's label, but no tag or one of the filer's own. */
function conceptOf(series: Series, { truth }: Lesson, { items, concepts }: Syllabus): string | undefined {
  const tagging = truth.taggingOf(series);
  if (tagging && !tagging.isOwn) return concepts.has(tagging.concept) ? tagging.concept : OTHER;
  const { change, unit } = series.lead;
  return !change && items.namedBy(series).some((item) => expectedUnit(item) === unit.kind) ? undefined : OTHER;
}

export function wordingCases(lesson: Lesson, syllabus: Syllabus): ClassCase[] {
  return sample(lesson).flatMap((series) => {
    const answer = conceptOf(series, lesson, syllabus);
    return answer
      ? { describe: (add) => lesson.predictions.firstLook.describe(add, series), answer, weight: weightOf(series) }
      : [];
  });
}

export function contextCases(lesson: Lesson, syllabus: Syllabus): ChoiceCase[] {
  return sample(lesson).flatMap((series) => {
    const concept = conceptOf(series, lesson, syllabus);
    const options = concept ? lesson.predictions.secondLook.options(series) : [];
    if (options.length < 2) return [];
    const familyOf = (name: string): string => syllabus.items.familyOf(name);
    // Where the tagged concept is not on offer, one of its family will do, and failing that none is right.
    const isRight = [(name: string) => name === concept, (name: string) => familyOf(name) === familyOf(concept!)].find(
      (test) => options.some(({ name }) => test(name)),
    );
    return {
      options: options.map(({ name, describe }) => ({ describe, right: isRight ? isRight(name) : name === OTHER })),
      weight: weightOf(series),
    };
  });
}

export function wholeCases(lesson: Lesson): ClassCase[] {
  return sample(lesson).flatMap((series) => {
    const tagging = lesson.truth.taggingOf(series);
    const describe: Describe = (add) => lesson.predictions.parts.describeWhole(add, series);
    return tagging ? { describe, answer: tagging.isWhole ? 'whole' : 'part', weight: weightOf(series) } : [];
  });
}

export function memberCases(lesson: Lesson): ClassCase[] {
  return sample(lesson).flatMap((series) => {
    const tagging = series.table && lesson.truth.taggingOf(series);
    if (!tagging) return [];
    const members = lesson.truth.membersOf(tagging);
    const names = namesOf(series);
    const memberAt = (text: string): string | undefined =>
      members.find(({ name }) => nameKey(name) === nameKey(text))?.axis;
    // A member that was not found in print may be any of the names, so none of them can be ruled out.
    const isSettled = members.every(
      ({ name, printed }) =>
        (printed && !tagging.isBorrowed) || names.some(({ text }) => nameKey(text) === nameKey(name)),
    );
    return names.flatMap((name) => {
      const answer =
        memberAt(name.text) ?? (isSettled || name.place === 'section' || name.place === 'corner' ? 'none' : undefined);
      return answer
        ? {
            describe: (add) => lesson.predictions.parts.describeName(add, series, name),
            answer,
            weight: weightOf(series),
          }
        : [];
    });
  });
}

export function polarityCases(lesson: Lesson, { items }: Syllabus): ClassCase[] {
  return sample(lesson).flatMap((series) => {
    const tagging = lesson.truth.taggingOf(series);
    const item = items.reportedAs(tagging?.concept)[0];
    if (!tagging || tagging.isBorrowed || !item || item.lineItem?.spent || tagging.figure.value === 0) return [];
    const answer = tagging.figure.value * tagging.figure.xbrl!.value < 0 ? 'reversed' : 'natural';
    return { describe: (add) => lesson.predictions.describePolarity(add, series), answer, weight: weightOf(series) };
  });
}

export function choiceCases({ truth, predictions }: Lesson, { items, lineItems }: Syllabus): ChoiceCase[] {
  const candidates = new Candidates(predictions.printed, items, predictions);
  return lineItems.flatMap((item) =>
    truth.periodsOf(item).flatMap((period): ChoiceCase | [] => {
      const options = candidates.options(item, period);
      const meant = truth.tags.figureFor(item, period);
      const isMeant = (figure: Figure): boolean => meant !== undefined && haveSameSize(figure, meant);
      const isFound = options.some(({ name }) => name && isMeant(name.figure));
      // A statement's row that is called by the item's name is hardly wrong for being tagged with an unusual concept.
      const isUnsettled =
        !meant &&
        options.some(
          ({ name }) =>
            name &&
            statementOf(name.series) &&
            items.namedBy(name.series).includes(item) &&
            rankIn(item, name.concepts[0]?.name) >= 0,
        );
      // Nor is it wrong for having a concept of the filer's own, where only a note has the usual one.
      const isHome = (series: Series): boolean => statementOf(series) === (item.lineItem?.statement ?? 'none');
      const isPassedOver =
        meant &&
        !isHome(truth.printed.seriesOf(meant)!) &&
        options.some(
          ({ name }) =>
            name &&
            isHome(name.series) &&
            !isMeant(name.figure) &&
            items.namedBy(name.series).includes(item) &&
            truth.taggingOf(name.series)?.isOwn,
        );
      if (options.length < 2 || isUnsettled || isPassedOver) return [];
      return {
        options: options.map(({ name, describe }) => ({ describe, right: name ? isMeant(name.figure) : !isFound })),
        weight: 0.5,
      };
    }),
  );
}

/** Of the tagged rows that have a line item's label, the share that are tagged as that item. */
export function labelCertainty(lessons: Lesson[], { items }: Syllabus): number {
  const verdicts = lessons.flatMap(({ truth, predictions }) =>
    predictions.printed.series.flatMap((series) => {
      const named = items
        .namedBy(series)
        .filter((item) => item.lineItem?.concepts && isLabelledAs(item, series, items));
      const tagging = series.table && named.length > 0 && truth.taggingOf(series);
      return tagging && tagging.isWhole ? Number(named.some((item) => rankIn(item, tagging.concept) >= 0)) : [];
    }),
  );
  return Math.round((100 * verdicts.reduce((sum, each) => sum + each, 0)) / verdicts.length) / 100;
}
