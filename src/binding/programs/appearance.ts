import type { Signs } from './comparatives';
import { overlap, profilesOf, type Wording } from './profile';
import type { Placed, Sought } from './search';
import { tablesLike } from './tables';

const contains = (whole: Wording, part: Wording): boolean => [...part.words].every((word) => whole.words.has(word));

/** How alike two lines are named. */
export function byWords({ profile: own, shift }: Sought, { profile }: Placed): Signs {
  const [before, now] = [own, profile].map(({ label, header }) => [...label.years, ...header.years]) as [
    number[],
    number[],
  ];
  const years = shift.to.fiscalYear - shift.from.fiscalYear;
  const hasYears = before.length + now.length > 0;
  const [isSame, isMoved] = [0, years].map((by) => hasYears && before.map((year) => year + by).join() === now.join());
  // A row that is only a year is a rung of a ladder, which moves. A bond is due when it was.
  const isRung = own.label.words.size === 0 || own.header.years.length > 0;
  const sameLabel = own.label.key === profile.label.key;
  return {
    sameLabel,
    sameBlankLabel: sameLabel && own.label.key === '',
    label: overlap(own.label.words, profile.label.words),
    labelWithin: !sameLabel && (contains(own.label, profile.label) || contains(profile.label, own.label)),
    otherNumbers: 1 - overlap(own.label.numbers, profile.label.numbers),
    otherNumbersAbove:
      1 -
      overlap(
        new Set([...own.parents.numbers, ...own.header.numbers]),
        new Set([...profile.parents.numbers, ...profile.header.numbers]),
      ),
    [isRung ? 'rungSameYears' : 'sameYears']: isSame,
    [isRung ? 'rungMovedYears' : 'movedYears']: isMoved,
    otherYears: hasYears && !isSame && !isMoved,
    sameParents: own.parents.key === profile.parents.key,
    parents: overlap(own.parents.words, profile.parents.words),
    otherParents:
      own.parents.key !== '' && profile.parents.key !== '' && overlap(own.parents.words, profile.parents.words) < 0.3,
    sameHeader: own.header.key === profile.header.key,
    header: overlap(own.header.words, profile.header.words),
    sameName: sameLabel && own.parents.key === profile.parents.key && own.header.key === profile.header.key,
  };
}

/** How alike their surroundings are. */
export function byPlace(
  { figure: original, profile: own, source, target }: Sought,
  { figure, profile }: Placed,
): Signs {
  const [before, now] = [own.line, profile.line];
  const areRows = own.table !== undefined && profile.table !== undefined;
  const caption = overlap(before.caption.stems, now.caption.stems);
  const table = profile.table && tablesLike(own, profilesOf(source), profilesOf(target)).get(profile.table);
  return {
    otherKind: before.fact.kind !== now.fact.kind,
    [own.table ? 'caption' : 'sentence']: caption,
    sameCaption: areRows && before.caption.stems.size > 3 && caption > 0.6,
    sameSentence: !own.table && caption > 0.7,
    table: table?.labels,
    tableHeaders: table?.headers,
    tableAmounts: table && Math.min(1, 3 * table.amounts),
    tableNeighbours: table?.neighbours,
    tableSections: table?.sections,
    bestTable: table?.isBest,
    tableLead: table && Math.max(-1, Math.min(1, 4 * table.lead)),
    sameSection: own.section.key === profile.section.key,
    section: overlap(own.section.words, profile.section.words),

    sameStatement: before.statement !== undefined && before.statement === now.statement,
    otherStatement: before.statement !== undefined && now.statement !== undefined && before.statement !== now.statement,
    leavesStatement: before.statement !== undefined && now.statement === undefined,
    sameAbove: areRows && own.above === profile.above,
    sameBelow: areRows && own.below === profile.below,
    sameNeighbours: areRows && own.above === profile.above && own.below === profile.below,
    otherTotal: areRows && before.fact.row?.total !== now.fact.row?.total,
    sameColumn: areRows && original.column === figure.column,
    samePosition: before.fact.figures.findIndex(({ id }) => id === original.id) === now.fact.figures.indexOf(figure),
    otherOccurrence: own.occurrence !== profile.occurrence,
    distance: Math.min(
      1,
      4 * Math.abs(original.span.start / source.text.length - figure.span.start / target.text.length),
    ),
  };
}
