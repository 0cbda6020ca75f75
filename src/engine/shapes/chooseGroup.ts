import type { Filing } from '../../filing/filing';
import { linesOf, type Line } from '../../financials/lines/lines';
import type { BreakdownLine } from '../../financials/meaning';
import { hasRegion } from '../../financials/members/names';
import type { Period } from '../../period/period';
import type { Split } from '../../query/shapes/shape';
import { contentWords, stemsOf, synonymsOf, type Word } from '../../text/words';
import { figureIn, membersOf, type Group } from './groups';

const BY = /\bby\b/i;
const COARSE = /\b(?:groups?|segments?|divisions?|categor)/i;

/** Whether any of the words around a line is this one, or means the same. */
export function mentions(line: Line | undefined, { stem }: Word): boolean {
  const fields = line
    ? [line.label, line.header, line.caption, ...line.parents, ...line.sections, ...line.members]
    : [];
  return [stem, ...synonymsOf(stem)].some((each) => fields.some(({ stems }) => stems.has(each)));
}

/** The line that a question's name for a part stands for: "UK" for "United Kingdom". */
export function lineNamed<Named extends { name: string }>(name: string, lines: Named[]): Named | undefined {
  const wanted = [...stemsOf(name)];
  const initials = name.replace(/\W/g, '').toLowerCase();
  const fits = lines.filter((line) => {
    const stems = stemsOf(line.name);
    const isSpelled = wanted.every((stem) => [stem, ...synonymsOf(stem)].some((each) => stems.has(each)));
    return (
      (wanted.length > 0 && isSpelled) ||
      contentWords(line.name)
        .map(({ text }) => text[0]!.toLowerCase())
        .join('') === initials
    );
  });
  return fits.sort((a, b) => a.name.length - b.name.length)[0];
}

/** A group that has most of another's members is on the same axis, and its further lines are no members. */
export function seenAs(group: Group, other: Group, axis: Group['axis']): Group {
  const members = membersOf(other);
  const shared = members.flatMap(({ name }) => lineNamed(name, membersOf(group)) ?? []);
  if (shared.length * 2 <= members.length) return group;
  const lines = group.lines.map((line): BreakdownLine =>
    line.role === 'member' && !shared.includes(line) ? { ...line, role: 'corporate' } : line,
  );
  return { ...group, axis, lines, known: shared.length };
}

/** The first of some things by a list of tests each, in which an earlier test outweighs all later ones. */
export function firstBy<T>(items: T[], testsOf: (item: T) => (number | boolean)[]): T | undefined {
  const tested = items.map((item) => ({ item, tests: testsOf(item).map(Number) }));
  return tested.sort((a, b) => b.tests.map((value, at) => value - a.tests[at]!).find(Boolean) ?? 0)[0]?.item;
}

/** Many companies' segments are regions. */
function isOfPlaces(group: Group): boolean {
  return membersOf(group).every(({ name }) => hasRegion(name));
}

export interface Chosen {
  group: Group;
  /** It is split in the way that the question says. */
  fits: boolean;
}

/** Of the ways in which a filing splits something, the one that a question means. */
export function chooseGroup(groups: Group[], split: Split, periods: Period[], filing: Filing): Chosen | undefined {
  const lines = linesOf(filing);
  const asked = contentWords(split.words);
  const linesIn = (group: Group, period = periods.at(-1)!): (Line | undefined)[] =>
    membersOf(group).flatMap((line) => {
      const figure = figureIn(line, period, filing);
      return figure ? lines.of(figure) : [];
    });
  const wordsFound = (group: Group): number =>
    asked.filter((word) => linesIn(group).every((line) => mentions(line, word))).length;
  // "Net sales by product:" over the rows says more about their axis than any model can.
  const heading =
    asked.length > 0 && new RegExp(`\\bby (?:\\w+ ){0,2}${asked.at(-1)!.stem.replace(/\W/g, '').slice(0, 6)}`, 'i');
  const isHeaded = (group: Group): boolean =>
    heading &&
    linesIn(group).every(
      (line) => line && heading.test((line.parents.find(({ text }) => BY.test(text)) ?? line.caption).text),
    );
  const hasNames = (group: Group): boolean => split.names.every((name) => lineNamed(name, group.lines));
  const isOnAxis = (group: Group): boolean => {
    if (split.axis === 'product' && isOfPlaces(group)) return false;
    if (isHeaded(group)) return true;
    if (split.isOwnWord) return wordsFound(group) > 0;
    return (
      split.axis === undefined ||
      group.axis === split.axis ||
      (split.axis === 'region' && !/countr/i.test(split.words) && isOfPlaces(group))
    );
  };
  const group = firstBy(
    groups.filter((each) => linesIn(each).length > 1),
    (each) => [
      hasNames(each),
      isOnAxis(each),
      split.axis !== undefined && !isOnAxis(each) && wordsFound(each),
      each.ofWhole,
      each.known ?? 0,
      split.axis === 'segment' && isHeaded(each),
      membersOf(each).length === split.count,
      periods.filter((period) => linesIn(each, period).length > 1).length,
      each.foots,
      split.axis === undefined && wordsFound(each),
      Boolean(each.detailed) !== (COARSE.test(split.words) && split.axis !== 'product'),
      split.axis === undefined && each.axis !== 'region',
      split.axis !== undefined && split.axis !== 'segment' && membersOf(each).length,
    ],
  );
  if (!group) return undefined;
  const isAsAsked =
    isOnAxis(group) ||
    (split.names.length > 1 && hasNames(group)) ||
    (wordsFound(group) > 0 && !(split.axis === 'product' && isOfPlaces(group)));
  return { group, fits: isAsAsked && hasNames(group) };
}
